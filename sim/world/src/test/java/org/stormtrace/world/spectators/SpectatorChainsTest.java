package org.stormtrace.world.spectators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

class SpectatorChainsTest {
  private static SpectatorSettings leaving(int medianS, double spread, double stayShare) {
    return new SpectatorSettings(Optional.empty(), OptionalInt.of(medianS), spread, stayShare);
  }

  private static Elimination kill(int timeS, int victim, int killer) {
    return new Elimination(timeS, victim, killer, 0, 0, 0, Elimination.Cause.FIGHT);
  }

  /** The policy reads no position, so the tracks are there only to be counted. */
  private static MatchRecord battle(int players, int teamSize, List<Elimination> kills) {
    Track.Builder track = new Track.Builder();
    track.add(0, 0, Mode.GROUND);
    List<Track> tracks = Collections.nCopies(players, track.build());
    return new MatchRecord(1, List.of(), tracks, kills, List.of(), teamSize, List.of(), List.of());
  }

  @Test
  void matesComeFirstThenTheKillerThenItsMates() {
    // The teams are 0 and 1, 2 and 3, 4 and 5. The last wins, although 4 dies first.
    List<Elimination> kills =
        List.of(kill(5, 4, 0), kill(10, 0, 5), kill(20, 1, 2), kill(23, 2, 5), kill(40, 3, 5));
    assertThat(new SpectatorChains(leaving(6, 0, 0)).assign(battle(6, 2, kills), 1))
        .containsExactly(
            new Spectating(0, 1, 10, 20),
            new Spectating(0, 2, 20, 23),
            new Spectating(0, 3, 23, 26),
            new Spectating(1, 2, 20, 23),
            new Spectating(1, 3, 23, 26),
            new Spectating(2, 3, 23, 40),
            new Spectating(4, 5, 5, 40));
  }

  /** Eliminations at random, often several in a second, until one team is left. */
  private static MatchRecord randomBattle(int teamSize, Random random) {
    int players = teamSize + 1 + random.nextInt(20);
    List<Integer> living = new ArrayList<>(IntStream.range(0, players).boxed().toList());
    List<Elimination> kills = new ArrayList<>();
    int timeS = 1;
    while (living.stream().map(player -> player / teamSize).distinct().count() > 1) {
      int victim = living.remove(random.nextInt(living.size()));
      List<Integer> opponents =
          living.stream().filter(player -> player / teamSize != victim / teamSize).toList();
      timeS += random.nextInt(2) * random.nextInt(8);
      kills.add(kill(timeS, victim, opponents.get(random.nextInt(opponents.size()))));
    }
    return battle(players, teamSize, kills);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void theDeadWatchTheLivingWithoutAGapAndAMateIfOneLives(int teamSize) {
    Random random = new Random(teamSize);
    for (int round = 0; round < 100; round++) {
      MatchRecord match = randomBattle(teamSize, random);
      int[] deathS = new int[match.players()];
      Arrays.fill(deathS, match.durationS());
      match.eliminations().forEach(kill -> deathS[kill.victim()] = kill.timeS());
      int[] outS = new int[match.players()];
      for (int player = 0; player < deathS.length; player++) {
        outS[match.team(player)] = Math.max(outS[match.team(player)], deathS[player]);
      }
      int stayS = round % 10;
      int[] untilS = deathS.clone();
      for (Spectating each : new SpectatorChains(leaving(stayS, 0, 0)).assign(match, round)) {
        int team = match.team(each.player());
        assertThat(each.fromS()).isEqualTo(untilS[each.player()]).isLessThan(each.toS());
        assertThat(each.toS()).isLessThanOrEqualTo(deathS[each.watched()]);
        assertThat(match.team(each.watched()) == team).isEqualTo(each.fromS() < outS[team]);
        untilS[each.player()] = each.toS();
      }
      for (int player = 0; player < deathS.length; player++) {
        assertThat(untilS[player])
            .isEqualTo(Math.min(match.durationS(), outS[match.team(player)] + stayS));
      }
    }
  }

  /** How long each of so many players watches, all of whom die at once and long before the end. */
  private static int[] watchedS(int victims, SpectatorSettings settings, long seed) {
    List<Elimination> kills = new ArrayList<>();
    IntStream.range(0, victims).forEach(victim -> kills.add(kill(1, victim, victims)));
    kills.add(kill(100_001, victims + 1, victims));
    int[] watchedS = new int[victims];
    new SpectatorChains(settings)
        .assign(battle(victims + 2, 1, kills), seed)
        .forEach(each -> watchedS[each.player()] += each.toS() - each.fromS());
    return watchedS;
  }

  // The shares are (1 - stay) * Phi(ln((t + 0.5) / median) / spread), since times are rounded.
  // Phi is from Python's statistics.NormalDist.
  @ParameterizedTest
  @CsvSource({
    "20, 1, 0.1, 2, 0.0169",
    "20, 1, 0.1, 7, 0.1470",
    "20, 1, 0.1, 20, 0.4589",
    "20, 1, 0.1, 54, 0.7577",
    "20, 1, 0.1, 150, 0.8804",
    "20, 1, 0.1, 99999, 0.9000",
    "60, 0.3, 0, 40, 0.0951",
    "60, 0.3, 0, 60, 0.5110",
    "60, 0.3, 0, 90, 0.9147",
    "5, 2, 0.5, 0, 0.0624"
  })
  void leavingTimesAreLogNormal(int medianS, double spread, double stay, int byS, double share) {
    int victims = 40_000;
    long gone =
        IntStream.of(watchedS(victims, leaving(medianS, spread, stay), 1))
            .filter(seconds -> seconds <= byS)
            .count();
    assertThat(gone / (double) victims)
        .isCloseTo(share, within(3.5 * Math.sqrt(share * (1 - share) / victims)));
  }

  @Test
  void eachPlayerDrawsFromItsOwnStream() {
    int[] brief = watchedS(200, SpectatorSettings.BRIEF, 1);
    assertThat(brief).startsWith(watchedS(50, SpectatorSettings.BRIEF, 1));
    assertThat(brief).isNotEqualTo(watchedS(200, SpectatorSettings.BRIEF, 2));
    int[] moreStay = watchedS(200, leaving(20, 1, 0.5), 1);
    for (int player = 0; player < brief.length; player++) {
      assertThat(moreStay[player]).isIn(brief[player], 100_000);
    }
  }
}
