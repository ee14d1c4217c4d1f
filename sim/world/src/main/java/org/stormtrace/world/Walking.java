package org.stormtrace.world;

import java.util.List;
import org.stormtrace.base.settings.Check;

/**
 * The semi-Markov walker: bouts of looting, travelling and standing, stage by stage of the match.
 *
 * @param pacesMPerS the speeds among which a moving player switches each second, slowest first
 */
public record Walking(List<Double> pacesMPerS, List<Stage> stages) {
  private static final int MAX_BOUT_S = 86_400;

  /** What holds for the bouts that begin from {@code fromS} until the next stage. */
  public record Stage(int fromS, Loot loot, Travel travel, Stand stand) {
    public Stage {
      Check.range("from_s", fromS, 0, 86_400);
    }
  }

  /**
   * Moving about one place.
   *
   * @param durationS {@link Quantiles}
   * @param thenStandShare the chance that standing follows, and not travel
   * @param turnDeg the standard deviation of each second's turn
   * @param sameWayShare the chance that a turn is to the same side as the one before
   * @param paceChanges for each pace, the chances of each pace a second later
   */
  public record Loot(
      List<Double> durationS,
      double thenStandShare,
      double turnDeg,
      double sameWayShare,
      List<List<Double>> paceChanges) {
    public Loot {
      durationS = Quantiles.checked("duration_s", durationS, 1, MAX_BOUT_S);
      Check.range("then_stand_share", thenStandShare, 0, 1);
      Check.range("turn_deg", turnDeg, 0, 360);
      Check.range("same_way_share", sameWayShare, 0, 1);
      paceChanges = checkedChanges(paceChanges);
    }
  }

  /**
   * Heading somewhere. The other components are as in {@link Loot}.
   *
   * @param thenStandShare the chance that standing follows, and not looting
   * @param swayDeg the standard deviation of the heading about the course
   * @param swayMemory the correlation of that angle from one second to the next
   */
  public record Travel(
      List<Double> durationS,
      double thenStandShare,
      double swayDeg,
      double swayMemory,
      List<List<Double>> paceChanges) {
    public Travel {
      durationS = Quantiles.checked("duration_s", durationS, 1, MAX_BOUT_S);
      Check.range("then_stand_share", thenStandShare, 0, 1);
      Check.range("sway_deg", swayDeg, 0, 90);
      Check.range("sway_memory", swayMemory, 0, 1);
      paceChanges = checkedChanges(paceChanges);
    }
  }

  /** A long standstill; brief stops are a pace. Looting follows unless travel does. */
  public record Stand(List<Double> durationS, double thenTravelShare) {
    public Stand {
      durationS = Quantiles.checked("duration_s", durationS, 1, MAX_BOUT_S);
      Check.range("then_travel_share", thenTravelShare, 0, 1);
    }
  }

  public Walking {
    pacesMPerS = List.copyOf(pacesMPerS);
    stages = List.copyOf(stages);
    int paces = pacesMPerS.size();
    Check.that(paces >= 1 && paces <= 20, "paces_m_per_s", "must list from 1 to 20 speeds");
    for (int i = 0; i < paces; i++) {
      Check.range(
          "paces_m_per_s." + i, pacesMPerS.get(i), i == 0 ? 0 : pacesMPerS.get(i - 1), 1000);
    }
    Check.range("paces_m_per_s." + (paces - 1), pacesMPerS.get(paces - 1), 0.01, 1000);
    Check.that(
        !stages.isEmpty() && stages.size() <= 100, "stages", "must list from 1 to 100 stages");
    String oneEach = "must have a row for each of the " + paces + " paces";
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      String key = "stages." + i;
      Check.that(
          i == 0 ? stage.fromS() == 0 : stage.fromS() > stages.get(i - 1).fromS(),
          key + ".from_s",
          i == 0 ? "the first stage must start at 0" : "must be later than in the stage before");
      Check.that(stage.loot().paceChanges().size() == paces, key + ".loot.pace_changes", oneEach);
      Check.that(
          stage.travel().paceChanges().size() == paces, key + ".travel.pace_changes", oneEach);
    }
  }

  Stage at(int second) {
    int index = stages.size() - 1;
    while (stages.get(index).fromS() > second) {
      index--;
    }
    return stages.get(index);
  }

  /** The fastest pace. */
  public double runMPerS() {
    return pacesMPerS.get(pacesMPerS.size() - 1);
  }

  private static List<List<Double>> checkedChanges(List<List<Double>> rows) {
    for (int i = 0; i < rows.size(); i++) {
      String key = "pace_changes." + i;
      List<Double> row = rows.get(i);
      Check.that(
          row.size() == rows.size(),
          key,
          "must list " + rows.size() + " chances, one for each row");
      double sum = 0;
      for (int j = 0; j < row.size(); j++) {
        Check.range(key + "." + j, row.get(j), 0, 1);
        sum += row.get(j);
      }
      Check.that(Math.abs(sum - 1) <= 0.01, key, "the chances must add up to 1");
    }
    return rows.stream().map(List::copyOf).toList();
  }
}
