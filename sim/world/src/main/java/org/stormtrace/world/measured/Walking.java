package org.stormtrace.world.measured;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Numbers;

/**
 * The semi-Markov walker: bouts of looting, travelling and standing, stage by stage of the match.
 *
 * @param runMPerS the usual running speed, by which a player plans
 * @param pacesMPerS the speeds among which a player switches each second, slowest first
 */
public record Walking(double runMPerS, List<Double> pacesMPerS, List<Stage> stages) {
  /** The longest short bout of travel, as from house to house. */
  public static final int SHORT_S = 15;

  private static final int MAX_BOUT_S = 86_400;

  /** What holds for the bouts that begin from {@code fromS} until the next stage. */
  public record Stage(int fromS, Habits town, Habits field, Loot loot, Travel travel, Stand stand) {
    public Stage {
      Check.range("from_s", fromS, 0, 86_400);
    }
  }

  /**
   * The lengths and the order of the bouts that begin either in a town or in the open field. Lists
   * are {@link Quantiles}.
   *
   * @param lootThenStandShare the chance that standing follows looting, and not travel
   * @param travelThenStandShare the chance that standing follows travel, and not looting
   * @param standThenTravelShare the chance that travel follows standing, and not looting
   */
  public record Habits(
      List<Double> lootS,
      List<Double> travelS,
      List<Double> standS,
      double lootThenStandShare,
      double travelThenStandShare,
      double standThenTravelShare) {
    public Habits {
      lootS = Quantiles.checked("loot_s", lootS, 1, MAX_BOUT_S);
      travelS = Quantiles.checked("travel_s", travelS, 1, MAX_BOUT_S);
      standS = Quantiles.checked("stand_s", standS, 1, MAX_BOUT_S);
      Check.range("loot_then_stand_share", lootThenStandShare, 0, 1);
      Check.range("travel_then_stand_share", travelThenStandShare, 0, 1);
      Check.range("stand_then_travel_share", standThenTravelShare, 0, 1);
    }
  }

  /**
   * Moving about one place.
   *
   * @param turnDeg the standard deviation of each second's turn
   * @param sameWayShare the chance that a turn is to the same side as the one before
   * @param paceChanges for each pace, the chances of each pace a second later
   */
  public record Loot(double turnDeg, double sameWayShare, List<List<Double>> paceChanges) {
    public Loot {
      Check.range("turn_deg", turnDeg, 0, 360);
      Check.range("same_way_share", sameWayShare, 0, 1);
      paceChanges = checkedChanges(paceChanges);
    }
  }

  /**
   * Heading somewhere.
   *
   * @param dashShare the chance that a short bout in a town only crosses the town
   * @param shortBouts the gait of bouts of up to {@link #SHORT_S}
   * @param longBouts the gait of the others, and of a run from the storm
   */
  public record Travel(double dashShare, Gait shortBouts, Gait longBouts) {
    public Travel {
      Check.range("dash_share", dashShare, 0, 1);
    }
  }

  /**
   * How a traveller keeps to a course.
   *
   * @param swayDeg the standard deviation of the heading about the course
   * @param swayMemory the correlation of that angle from one second to the next
   */
  public record Gait(double swayDeg, double swayMemory, List<List<Double>> paceChanges) {
    /** The share of seconds in which the heading is nudged. */
    public static final double NUDGE_SHARE = 0.5;

    public Gait {
      Check.range("sway_deg", swayDeg, 0, 90);
      Check.range("sway_memory", swayMemory, 0, 1);
      paceChanges = checkedChanges(paceChanges);
    }

    /** The sway a second later, in radians. A nudge has a Laplace distribution. */
    double nextSway(double sway, UniformRandomProvider random) {
      if (random.nextDouble() >= NUDGE_SHARE) {
        return swayMemory * sway;
      }
      double size =
          Math.toRadians(swayDeg) * Math.sqrt((1 - swayMemory * swayMemory) / (2 * NUDGE_SHARE));
      return swayMemory * sway
          + (random.nextBoolean() ? size : -size) * StrictMath.log(1 - random.nextDouble());
    }
  }

  /**
   * Keeping to one spot, as in a fort: still, or shuffling.
   *
   * @param radiusM a step that would end farther from the spot goes toward it instead
   */
  public record Stand(double radiusM, List<List<Double>> paceChanges) {
    public Stand {
      Check.range("radius_m", radiusM, 0, 1000);
      paceChanges = checkedChanges(paceChanges);
    }
  }

  public Walking {
    Check.range("run_m_per_s", runMPerS, 0.01, 1000);
    pacesMPerS = List.copyOf(pacesMPerS);
    stages = List.copyOf(stages);
    int paces = pacesMPerS.size();
    Check.size("paces_m_per_s", pacesMPerS, 20, "speeds");
    for (int i = 0; i < paces; i++) {
      Check.range(
          "paces_m_per_s." + i, pacesMPerS.get(i), i == 0 ? 0 : pacesMPerS.get(i - 1), 1000);
    }

    Check.size("stages", stages, 100, "stages");
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      String key = "stages." + i;
      Check.that(
          i == 0 ? stage.fromS() == 0 : stage.fromS() > stages.get(i - 1).fromS(),
          key + ".from_s",
          i == 0 ? "the first stage must start at 0" : "must be later than in the stage before");
      checkRows(key + ".loot", stage.loot().paceChanges(), paces);
      checkRows(key + ".travel.short_bouts", stage.travel().shortBouts().paceChanges(), paces);
      checkRows(key + ".travel.long_bouts", stage.travel().longBouts().paceChanges(), paces);
      checkRows(key + ".stand", stage.stand().paceChanges(), paces);
    }
  }

  private static void checkRows(String key, List<List<Double>> changes, int paces) {
    String rule = "must have a row for each of the " + paces + " paces";
    Check.that(changes.size() == paces, key + ".pace_changes", rule);
  }

  /** The same walker with all its speeds multiplied. */
  public Walking faster(double factor) {
    return new Walking(
        Numbers.round(factor * runMPerS, 2),
        pacesMPerS.stream().map(pace -> Numbers.round(factor * pace, 2)).toList(),
        stages);
  }

  Stage at(int second) {
    int index = stages.size() - 1;
    while (stages.get(index).fromS() > second) {
      index--;
    }
    return stages.get(index);
  }

  /** The fastest pace that is no faster than running. */
  int runPace() {
    int pace = pacesMPerS.size() - 1;
    while (pace > 0 && pacesMPerS.get(pace) > runMPerS) {
      pace--;
    }
    return pace;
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
