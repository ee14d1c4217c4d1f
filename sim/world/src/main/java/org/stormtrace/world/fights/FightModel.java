package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.world.tactics.Approach;

/**
 * The fitted figures of the rule {@code fights}.
 *
 * @param skillSpread the standard deviation of players' skills. A lead of 1 in skill gives odds of
 *     e to 1.
 * @param byTeamSize for solo matches, duos, trios and squads
 */
public record FightModel(
    double skillSpread,
    @Since(version = 5, before = "{share: 0.25, median_m: 25, spread: 0, delay_s_per_m: 0}")
        Approach approach,
    List<Tempo> byTeamSize) {
  public static final int MAX_TEAM_SIZE = 4;
  private static final int MAX_PHASES = 201;
  public static final int MAX_PARTS = 100;
  public static final double MAX_NOTICE_PER_S = 100;

  /**
   * How the matches of one team size go.
   *
   * @param phases one for each of the {@link org.stormtrace.world.storm.StormPhases}. The last
   *     holds for all later ones.
   * @param fightS the mean length of a fight between equipped players that nothing cuts short
   * @param restS the mean time for which a killer stays to heal and loot
   * @param landingGathering from -1, where players land as far from each other as the sites allow,
   *     to 1, where they land together
   * @param lonerShare the share of the players who land with their team, but then go their own way
   */
  public record Tempo(
      List<Phase> phases,
      double fightS,
      double restS,
      @Since(version = 5, before = "0") double landingGathering,
      @Since(version = 5, before = "0") double lonerShare) {
    public Tempo {
      phases = List.copyOf(phases);
      Check.size("phases", phases, MAX_PHASES, "phases");
      Check.range("fight_s", fightS, 1, 300);
      Check.range("rest_s", restS, 0, 300);
      Check.range("loner_share", lonerShare, 0, 1);
      Check.range("landing_gathering", landingGathering, -1, 1);
    }

    public Phase phase(int number) {
      return phases.get(Math.min(number, phases.size() - 1));
    }
  }

  /**
   * One phase of the storm.
   *
   * @param noticePerS the rate at which two opponents at one spot notice each other. Several rates
   *     share the phase equally. A pair is tried at most once a second, so a rate above 1 only
   *     widens the distance at which that try succeeds.
   * @param haste divides the lengths of bouts of looting and standing. The fitted lengths include
   *     real players' fights, which the rule would otherwise count twice.
   * @param lootPace multiplies the speeds of looting. Chases and runs from the storm add fast
   *     seconds, which slower looting makes up for.
   * @param gathering the share of the bouts of travel that head toward opponents or, if it is
   *     negative, away from them
   */
  public record Phase(
      List<Double> noticePerS,
      double haste,
      @Since(version = 5, before = "1") double lootPace,
      @Since(version = 5, before = "0") double gathering) {
    /** Nobody fights, and the bouts go as they were fitted. */
    public static final Phase NEUTRAL = new Phase(List.of(0.0), 1, 1, 0);

    public Phase {
      noticePerS = List.copyOf(noticePerS);
      Check.size("notice_per_s", noticePerS, MAX_PARTS, "rates");
      for (int part = 0; part < noticePerS.size(); part++) {
        Check.range("notice_per_s." + part, noticePerS.get(part), 0, MAX_NOTICE_PER_S);
      }
      Check.range("haste", haste, 0.1, 10);
      Check.range("loot_pace", lootPace, 0, 1);
      Check.range("gathering", gathering, -1, 1);
    }
  }

  public FightModel {
    Check.range("skill_spread", skillSpread, 0, 10);
    byTeamSize = List.copyOf(byTeamSize);
    Check.that(
        byTeamSize.size() == MAX_TEAM_SIZE,
        "by_team_size",
        "must have one item for each team size from 1 to " + MAX_TEAM_SIZE);
  }

  public Tempo tempo(int teamSize) {
    return byTeamSize.get(teamSize - 1);
  }

  /** This model, with another tempo for one team size. */
  public FightModel with(int teamSize, Tempo tempo) {
    List<Tempo> changed = new ArrayList<>(byTeamSize);
    changed.set(teamSize - 1, tempo);
    return new FightModel(skillSpread, approach, changed);
  }
}
