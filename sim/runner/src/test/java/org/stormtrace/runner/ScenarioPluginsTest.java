package org.stormtrace.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.About;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.SpectatorPolicy;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Track;
import org.stormtrace.world.engine.BattleRoyale;
import sim.engine.SimState;

/** Plug-ins that a program passes in, from the scenario to the bundle. */
class ScenarioPluginsTest {
  private static final Still STILL = new Still("still");
  private static final Countdown COUNTDOWN = new Countdown("countdown");
  private static final Fans FANS = new Fans("fans");
  private static final Ticks TICKS = new Ticks("ticks", Integer.MAX_VALUE);
  private static final Scenario FOUR = Scenario.defaults().withPlayers(4);
  private static final Scenario OWN =
      FOUR.withBehaviour(STILL)
          .withEliminationRule(COUNTDOWN)
          .withSpectatorPolicy(FANS)
          .withTrafficModel(TICKS);

  @TempDir Path folder;

  private record Still(String name) implements Behaviour {
    @Override
    public Behaviour.Run start(Surroundings landed, long seed) {
      return Surroundings::here;
    }
  }

  /** Every ten seconds the next player falls to the one after it. */
  private record Countdown(String name) implements EliminationRule {
    @Override
    public EliminationRule.Run start(int players, long seed) {
      return field -> {
        if (field.second() % 10 == 0) {
          field.eliminate(field.living().get(0).number(), field.living().get(1).number());
        }
      };
    }
  }

  /** Everyone watches the winner, for five seconds. */
  private record Fans(String name) implements SpectatorPolicy {
    @Override
    public List<Spectating> assign(MatchRecord battle, long seed) {
      return battle.eliminations().stream()
          .filter(end -> end.alive() > 1)
          .map(end -> new Spectating(end.victim(), battle.winner(), end.timeS(), end.timeS() + 5))
          .toList();
    }
  }

  private record Ticks(String name, int failS) implements TrafficModel, TrafficModel.Run {
    @Override
    public TrafficModel.Run start(MatchRecord match, long seed) {
      return this;
    }

    @Override
    public void up(int player, int second, State state, Packets out) {
      out.add(0, second < failS ? 10 : 0);
    }

    @Override
    public void down(int view, int second, Activity activity, Packets out) {
      out.add(500_000, 100);
    }
  }

  @Test
  void allFourTakeEffectInEveryFormat() throws Exception {
    Match match =
        OWN.with("format", "parquet,csv,fortnitetraces,pcap,ns2,ns3,bonnmotion,one").simulate(0);
    Path bundle = match.write(folder);

    MatchRecord record = Bundle.open(bundle).record();
    assertThat(record).isEqualTo(match.record());
    assertThat(record.tracks().stream().map(Track::lastSecond)).containsExactly(10, 20, 30, 30);
    assertThat(record.tracks()).allMatch(track -> track.xMm(10) == track.xMm(0));
    assertThat(record.spectating())
        .containsExactly(new Spectating(0, 3, 10, 15), new Spectating(1, 3, 20, 25));
    // 90 seconds of play and 10 of watching, with 10 bytes up and 100 down in each.
    assertThat(
            DuckDb.rows(
                "SELECT count(*), sum(payload_bytes) FROM "
                    + DuckDb.quote(bundle.resolve("packets.parquet"))))
        .containsExactly("200,11000");
  }

  @Test
  void aManifestRecordsThemAndMakesTheMatchAgainOnlyWithThem() throws IOException {
    Path manifest = OWN.simulate(2).write(folder.resolve("first")).resolve("manifest.json");

    assertThat(VersionOne.json(manifest).get("plugins").findValuesAsText("name"))
        .containsExactly("still", "countdown", "fans", "ticks");
    assertThatThrownBy(() -> Scenario.read(manifest))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("manifest.json", "behaviour 'still'", "jar");
    Path again =
        Scenario.read(manifest, List.of(STILL, COUNTDOWN, FANS, TICKS))
            .simulate(2)
            .write(folder.resolve("again"));
    assertThat(again.resolve("manifest.json")).hasSameBinaryContentAs(manifest);
  }

  @Test
  void aProxyWithoutAClassFileIsAPluginToo() throws IOException {
    Behaviour proxy =
        (Behaviour)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Behaviour.class},
                (self, method, arguments) -> method.invoke(STILL, arguments));
    Match match = FOUR.withBehaviour(proxy).simulate(0);
    assertThat(match.record()).isEqualTo(FOUR.withBehaviour(STILL).simulate(0).record());
    assertThat(
            VersionOne.json(match.write(folder).resolve("manifest.json"))
                .at("/plugins/0/sha256")
                .asText())
        .isEqualTo("unknown");
  }

  private record Paced(@About("Time between eliminations.") int gapS) implements EliminationRule {
    @Override
    public String name() {
      return "paced";
    }

    @Override
    public EliminationRule.Run start(int players, long seed) {
      return field -> {
        if (field.second() % gapS == 0) {
          field.eliminate(field.living().get(0).number(), field.living().get(1).number());
        }
      };
    }
  }

  @Test
  void aPluginsSettingsComeFromItsObjectOrFromAKeyAndAreStored() {
    Scenario paced = FOUR.withEliminationRule(new Paced(7));
    assertThat(paced.simulate(0).record().durationS()).isEqualTo(3 * 7);
    Scenario slower = paced.with("plugins.paced.gap_s", "1m");
    assertThat(slower.withBehaviour(STILL).withSeed(3).simulate(0).record().durationS())
        .isEqualTo(3 * 60);
    assertThat(slower.withEliminationRule(new Paced(2)).simulate(0).record().durationS())
        .isEqualTo(3 * 2);
    Path manifest = slower.simulate(0).write(folder).resolve("manifest.json");
    assertThat(Scenario.read(manifest, List.of(new Paced(1))).simulate(0).record().durationS())
        .isEqualTo(3 * 60);
  }

  @Test
  void aFailureNamesTheMatchAndLeavesNoBundle() throws IOException {
    Match match = OWN.withTrafficModel(new Ticks("ticks", 25)).withSeed(9).simulate(3);

    assertThatThrownBy(() -> match.write(folder))
        .hasMessageContainingAll("'ticks' failed for client 2 at second 25", "match 3 of seed 9");
    try (Stream<Path> left = Files.list(folder)) {
      assertThat(left).isEmpty();
    }
  }

  @Test
  void namingTheModelsOwnStrategiesChangesNothing() {
    Scenario named =
        FOUR.with("behaviour", "Legs")
            .with("eliminations.rule", "closest_pair")
            .with("spectators.policy", "follow-killer");

    assertThat(named.simulate(0).record()).isEqualTo(FOUR.simulate(0).record());
    assertThat(OWN.with("behaviour", "null").simulate(0).record().tracks().get(3).xMm(30))
        .isEqualTo(FOUR.simulate(0).record().tracks().get(3).xMm(30));
  }

  @Test
  void aPluginOfAnotherKindIsPointedToItsSetting() {
    assertThatThrownBy(() -> OWN.with("behaviour", "countdown"))
        .hasMessageContaining(
            "'countdown' is no behaviour; it is chosen by the setting eliminations.rule");
  }

  @Test
  void eitherBuiltInBehaviourWalksUnderEitherModel() {
    Track legs =
        FOUR.with("model", "measured")
            .with("behaviour", "legs")
            .with("eliminations.rule", "closest-pair")
            .simulate(0)
            .record()
            .tracks()
            .get(0);
    Track bouts = FOUR.with("behaviour", "bouts").simulate(0).record().tracks().get(0);

    assertThat(legs.mode(0)).isEqualTo(Mode.BUS);
    assertThat(groundSpeeds(legs)).containsExactly(0L, 56L);
    assertThat(bouts.mode(0)).isEqualTo(Mode.GROUND);
    assertThat(groundSpeeds(bouts)).hasSizeGreaterThan(2);
  }

  /** In tenths of a metre a second. */
  private static List<Long> groundSpeeds(Track track) {
    return IntStream.range(0, track.lastSecond())
        .filter(s -> track.mode(s) == Mode.GROUND)
        .mapToObj(
            s ->
                Math.round(
                    10 * Math.hypot(track.xM(s + 1) - track.xM(s), track.yM(s + 1) - track.yM(s))))
        .distinct()
        .sorted()
        .toList();
  }

  @Test
  void aProgramCanStepTheMasonModelWithAnAgentOfItsOwn() {
    SimState state = OWN.simState(0);
    int[] steps = {0};
    state.start();
    state.schedule.scheduleRepeating(0, 0, unused -> steps[0]++);
    while (state.schedule.step(state)) {
      assertThat(steps[0]).isLessThanOrEqualTo(31);
    }

    assertThat(steps[0]).isEqualTo(31);
    assertThat(((BattleRoyale) state).record()).isEqualTo(OWN.simulate(0).record());
  }
}
