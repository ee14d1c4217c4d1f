package org.stormtrace.fit.validate;

import static org.stormtrace.fit.validate.MovementMeasures.ALIVE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;

/**
 * The real rounds of one team size, and the generated matches that were added to compare.
 *
 * <p>{@code around_kill} compares a killer's pace in seven stretches of 10 s, which end from 30 s
 * before the kill to 30 s after it. A pace is the straight distance covered, capped at 70 m, as a
 * share of the mean for all players from 120 s on. The measure needs 10 real rounds from videos,
 * and 20 real kills.
 */
final class PlayComparison {
  /** With fewer real rounds or kills than these, a distance would mostly be their noise. */
  private static final int MIN_ROUNDS = 10;

  private static final int MIN_KILLS = 20;

  private static final Measure AROUND_KILL =
      new Measure(
          "around_kill",
          "s",
          Distance.MEAN_LOG_RATIO,
          1,
          PlayTally.AROUND_KILL_S.stream().map(Integer::doubleValue).toList());

  private final int teamSize;
  private final PlayTally real;
  private final List<PlayTally> halves;
  private final PlayTally generated;

  private final boolean whole;

  /** How many whole matches show their players left. */
  private final long wholeMatches;

  private final MateDistances mates = new MateDistances();
  private long eliminations;
  private long byStorm;

  PlayComparison(RealRounds.OfOneSize rounds, HeatmapSettings image) {
    generated = new PlayTally(image);
    whole = rounds.areWhole();
    wholeMatches =
        rounds.scored().stream()
            .flatMap(round -> round.whole().stream())
            .filter(each -> !each.playersLeft().isEmpty())
            .count();
    teamSize = rounds.teamSize();
    real = tally(rounds.scored(), image);
    halves = List.of(tally(rounds.halfA(), image), tally(rounds.halfB(), image));
  }

  private static PlayTally tally(List<Round> rounds, HeatmapSettings image) {
    PlayTally tally = new PlayTally(image);
    rounds.forEach(tally::add);
    return tally;
  }

  void add(MatchRecord match) {
    generated.add(match);
    mates.add(match);
    eliminations += match.eliminations().size();
    byStorm +=
        match.eliminations().stream().filter(end -> end.cause() == Elimination.Cause.STORM).count();
  }

  PlayScores scores() {
    Curves ofGenerated = curves(generated, 1, 1);
    Curves ofReal = curves(real, MIN_ROUNDS, MIN_KILLS);
    List<Curves> ofHalves =
        halves.stream().map(half -> curves(half, MIN_ROUNDS, MIN_KILLS)).toList();
    return new PlayScores(
        teamSize,
        (whole ? Stream.of(ALIVE) : Stream.of(ALIVE, AROUND_KILL))
            .map(measure -> RealAndSimulated.Score.of(measure, ofGenerated, ofReal, ofHalves))
            .toList(),
        side(generated),
        side(real),
        Numbers.round((double) byStorm / eliminations, 4),
        mates.medianM(),
        notes());
  }

  private static Curves curves(PlayTally tally, int minMatches, int minKills) {
    Curves curves = new Curves();
    if (tally.matches() >= minMatches) {
      for (int minute = 1; minute <= PlayTally.MINUTES; minute++) {
        curves.addCounts(ALIVE, minute - 1, tally.playersLeft(minute));
      }
      if (tally.kills() >= minKills) {
        curves.addCurve(AROUND_KILL, tally.paceAroundKill());
      }
    }
    return curves;
  }

  private static PlayScores.Side side(PlayTally tally) {
    return new PlayScores.Side(
        tally.matches(), tally.kills(), tally.winners(), Numbers.round(tally.winnersKills(), 2));
  }

  private List<String> notes() {
    if (real.matches() < MIN_ROUNDS) {
      return List.of(tooFew("finished real rounds of this team size", real.matches(), MIN_ROUNDS));
    }
    List<String> notes = new ArrayList<>();
    if (whole) {
      notes.add(
          "players_alive rests on %s. around_kill is left out, since it takes rounds from videos."
              .formatted(wholeMatches == 1 ? "one real match" : wholeMatches + " real matches"));
    } else if (real.kills() < MIN_KILLS) {
      notes.add(tooFew("real kills for around_kill", real.kills(), MIN_KILLS));
    } else if (halves.stream()
        .anyMatch(half -> half.matches() < MIN_ROUNDS || half.kills() < MIN_KILLS)) {
      notes.add("One half of the real rounds has too few rounds or kills for a noise floor.");
    }
    long minutes =
        IntStream.rangeClosed(1, PlayTally.MINUTES)
            .filter(minute -> reaches(real, minute) && reaches(generated, minute))
            .count();
    if (minutes < PlayTally.MINUTES) {
      notes.add(
          "players_alive covers %s of its %s minutes; the matches or the rounds lack the others."
              .formatted(minutes, PlayTally.MINUTES));
    }
    return notes;
  }

  private static String tooFew(String what, int count, int needed) {
    return "Too few " + what + ": " + count + ", and it takes " + needed + ".";
  }

  private static boolean reaches(PlayTally tally, int minute) {
    return DoubleStream.of(tally.playersLeft(minute)).sum() > 0;
  }
}
