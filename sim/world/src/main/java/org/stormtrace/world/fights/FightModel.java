package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.Check;

/**
 * The fitted figures of the rule {@code fights}.
 *
 * @param skillSpread the standard deviation of players' skills. A lead of 1 in skill gives odds of
 *     e to 1.
 * @param byTeamSize for solo matches, duos, trios and squads
 */
public record FightModel(double skillSpread, List<Tempo> byTeamSize) {
  public static final int MAX_TEAM_SIZE = 4;
  private static final int MAX_PHASES = 201;
  private static final int MAX_PARTS = 100;

  /**
   * How the matches of one team size go.
   *
   * @param phases one for each of the {@link org.stormtrace.world.storm.StormPhases}. The last
   *     holds for all later ones.
   * @param fightS the mean length of a fight between equipped players that nothing cuts short
   * @param restS the mean time for which a killer stays to heal and loot
   */
  public record Tempo(List<Phase> phases, double fightS, double restS) {
    public Tempo {
      phases = List.copyOf(phases);
      Check.size("phases", phases, MAX_PHASES, "phases");
      Check.range("fight_s", fightS, 1, 300);
      Check.range("rest_s", restS, 0, 300);
    }

    public Phase phase(int number) {
      return phases.get(Math.min(number, phases.size() - 1));
    }
  }

  /**
   * One phase of the storm.
   *
   * @param noticePerS the rate at which two opponents at one spot notice each other. Several rates
   *     share the phase equally.
   * @param haste divides the lengths of bouts of looting and standing. The fitted lengths include
   *     real players' fights, which the rule would otherwise count twice.
   */
  public record Phase(List<Double> noticePerS, double haste) {
    public Phase {
      noticePerS = List.copyOf(noticePerS);
      Check.size("notice_per_s", noticePerS, MAX_PARTS, "rates");
      for (int part = 0; part < noticePerS.size(); part++) {
        Check.range("notice_per_s." + part, noticePerS.get(part), 0, 1);
      }
      Check.range("haste", haste, 0.1, 10);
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
    return new FightModel(skillSpread, changed);
  }
}
