package org.stormtrace.world.measured;

import java.util.List;
import org.stormtrace.base.Check;

/**
 * The rate of eliminations by time and players left: a period's rate, times the players left over
 * the period's typical count to the power {@code crowding}. Above 1, that pulls a match back toward
 * the usual course harder than independent lives would.
 *
 * <p>The rate is {@code percent_per_s} × (percent left / {@code percent_left}) ^ {@code crowding}.
 * Only the rule {@code closest-pair} uses it. That rule thins out dense towns faster than the
 * recorded players died there.
 *
 * @param periods with none, the scenario's waits apply; nobody is eliminated before the first
 */
public record Attrition(double crowding, List<Period> periods) {
  /** Holds until the next period. Percentages are of the players who started. */
  public record Period(int fromS, double percentLeft, double percentPerS) {
    public Period {
      Check.range("from_s", fromS, 0, 86_400);
      Check.range("percent_left", percentLeft, 0.001, 100);
      Check.range("percent_per_s", percentPerS, 0, 100);
    }
  }

  public Attrition {
    Check.range("crowding", crowding, 0, 10);
    periods = List.copyOf(periods);
    Check.that(periods.size() <= 1000, "periods", "must list at most 1000 periods");
    for (int i = 1; i < periods.size(); i++) {
      Check.that(
          periods.get(i).fromS() > periods.get(i - 1).fromS(),
          "periods." + i + ".from_s",
          "must be later than in the period before");
    }
  }
}
