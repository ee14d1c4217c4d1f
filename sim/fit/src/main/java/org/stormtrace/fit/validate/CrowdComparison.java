package org.stormtrace.fit.validate;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.fit.whole.Snapshot;
import org.stormtrace.mapdata.positions.Kill;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.MatchRecord;

/**
 * Compares what involves several players, which only whole matches show.
 *
 * <p>Every 10 s from 120 s on, each living player gives its distance to the nearest opponent and to
 * the nearest mate, and its neighbours within 250 m. Each is scored separately up to 300, 600, 900
 * and 1,200 s and after that, and the scores are averaged. Kills are too few for that, so {@code
 * kill_distance} is scored over the whole match.
 */
final class CrowdComparison {
  private static final List<Integer> STAGE_STARTS_S =
      List.of(PlayTally.ON_FOOT_S, 300, 600, 900, 1200);
  private static final int STAGES = STAGE_STARTS_S.size();
  private static final int MIN_KILLS = 10;

  private static final Measure KILL = distance("kill_distance", 1);
  private static final Measure KILL_BY_STAGE = distance("kill_distance_by_stage", STAGES);
  private static final Measure OPPONENT = distance("nearest_opponent", STAGES);
  private static final Measure MATE = distance("nearest_mate", STAGES);
  private static final Measure NEIGHBOURS =
      Measure.binned("neighbours", "players", Distance.KOLMOGOROV_SMIRNOV, STAGES, 0, 1, 100);

  private final Curves generated = new Curves();
  private final Curves real = new Curves();
  private final List<Curves> halves = List.of(new Curves(), new Curves());
  private final boolean hasKills;
  private final boolean hasMates;

  CrowdComparison(RealRounds.OfOneSize rounds, RealRounds all) {
    Set<String> scored = names(rounds.scored());
    Set<String> inA = names(rounds.halfA());
    Set<String> inB = names(rounds.halfB());
    List<ObservedMatch> matches =
        ObservedMatch.allOf(RoundChoice.ofTeamSize(all.all(), rounds.teamSize()), all.image());
    for (ObservedMatch match : matches) {
      // A single match is in both halves, with every second player and kill.
      boolean isSplit = inA.contains(match.name()) && inB.contains(match.name());
      add(real, match, number -> scored.contains(match.name()));
      add(halves.get(0), match, number -> isSplit ? number % 2 == 0 : inA.contains(match.name()));
      add(halves.get(1), match, number -> isSplit ? number % 2 == 1 : inB.contains(match.name()));
    }
    hasKills =
        matches.stream()
                .filter(match -> scored.contains(match.name()))
                .mapToInt(match -> match.events().kills().size())
                .sum()
            >= MIN_KILLS;
    hasMates = rounds.teamSize() > 1;
  }

  /** Bins that grow by 5%, from 0 to 10 km. */
  private static Measure distance(String name, int stages) {
    return new Measure(
        name,
        "m",
        Distance.KOLMOGOROV_SMIRNOV,
        stages,
        IntStream.range(0, 190)
            .mapToObj(bin -> Numbers.round(StrictMath.pow(1.05, bin) - 1, 2))
            .toList());
  }

  private static Set<String> names(List<Round> rounds) {
    return rounds.stream().map(Round::video).collect(Collectors.toSet());
  }

  void add(MatchRecord match) {
    add(generated, ObservedMatch.of(match, ObservedMatch.MIN_STRETCH_S), number -> true);
  }

  /** Adds the players and the kills that have a chosen number. */
  private static void add(Curves curves, ObservedMatch match, IntPredicate isChosen) {
    for (Snapshot snapshot : match.snapshots()) {
      if (snapshot.second() < STAGE_STARTS_S.get(0)) {
        continue;
      }
      int stage = stageAt(snapshot.second());
      for (Snapshot.Nearby nearby : snapshot.nearby()) {
        if (isChosen.test(nearby.player())) {
          curves.count(OPPONENT, stage, nearby.opponentM());
          curves.count(MATE, stage, nearby.mateM());
          curves.count(NEIGHBOURS, stage, nearby.neighbours());
        }
      }
    }
    List<Kill> kills = match.events().kills();
    IntStream.range(0, kills.size())
        .filter(isChosen)
        .mapToObj(kills::get)
        .forEach(
            kill -> {
              curves.count(KILL, 0, kill.distanceM());
              curves.count(KILL_BY_STAGE, stageAt(kill.timeS()), kill.distanceM());
            });
  }

  private static int stageAt(double timeS) {
    return (int) STAGE_STARTS_S.stream().skip(1).filter(startS -> startS <= timeS).count();
  }

  List<RealAndSimulated.Score> scores() {
    return Stream.of(KILL, OPPONENT, MATE, NEIGHBOURS)
        .filter(
            measure -> (hasKills || !measure.equals(KILL)) && (hasMates || !measure.equals(MATE)))
        .map(measure -> RealAndSimulated.Score.of(measure, generated, real, halves))
        .toList();
  }

  List<String> notes() {
    return hasKills
        ? List.of()
        : List.of(
            "kill_distance is left out, since it takes "
                + MIN_KILLS
                + " kills from telemetry or a table of eliminations.");
  }

  /** The stages that the real matches reach. */
  List<CrowdStage> stages() {
    return IntStream.range(0, STAGES)
        .mapToObj(
            stage ->
                new CrowdStage(
                    STAGE_STARTS_S.get(stage), side(generated, stage), side(real, stage)))
        .filter(stage -> !Double.isNaN(stage.real().neighbours()))
        .toList();
  }

  private static CrowdStage.Side side(Curves curves, int stage) {
    return new CrowdStage.Side(
        curves.median(KILL_BY_STAGE, stage),
        curves.median(OPPONENT, stage),
        curves.median(MATE, stage),
        curves.mean(NEIGHBOURS, stage));
  }
}
