package org.stormtrace.experiment.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.experiment.Runs;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.runner.Match;
import org.stormtrace.runner.Scenario;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;

/** The area schemes send at the tick rate of the match that they are given. */
class MatchTickRateTest {
  private static final Study AREAS =
      Study.defaults()
          .with("schemes", "area-multicast,area-pubsub")
          .with("interest.radius_m", "3000")
          .with("interest.cell_m", "1000");

  @TempDir Path folder;
  private Scenario scenario;

  private record Metronome(String name) implements TrafficModel, TrafficModel.Run {
    @Override
    public TrafficModel.Run start(MatchRecord match, long seed) {
      return this;
    }

    @Override
    public void up(int player, int second, State state, Packets out) {
      out.add(0, 10);
    }

    @Override
    public void down(int view, int second, Activity activity, Packets out) {
      out.add(0, 100);
    }
  }

  @BeforeEach
  void writeFiles() throws IOException {
    scenario = Scenario.read(Runs.shortScenario(folder, "")).with("format", "parquet");
    Model measured = Model.measured();
    Files.writeString(folder.resolve("fast.json"), measured.text().replace("50133", "25000"));
    Files.writeString(folder.resolve("walk.json"), new Model(measured.movement(), null).text());
  }

  @ParameterizedTest
  @CsvSource({
    "paper, '', 19.7",
    "paper, traffic.tick_hz=60, 60",
    "paper, traffic.down_packets_per_s.mean=30, 30",
    "paper, traffic.model=measured, 19.947",
    "measured, '', 19.947",
    "measured-1, '', 19.947",
    "measured, traffic.tick_hz=128, 128",
    "measured, traffic.down_packets_per_s.mean=30, 19.947",
    "measured, traffic.model=paper, 19.7",
    "fast.json, '', 40",
    "fast.json, traffic.tick_hz=10, 10",
    "fast.json, traffic.model=paper, 19.7",
    "fast.json, traffic.model=measured, 40",
    "walk.json, '', 19.7",
    "walk.json, traffic.model=measured, 19.947"
  })
  void aMatchAndItsBundleKnowTheirRate(String model, String setting, double hz) {
    Scenario chosen =
        scenario.with("model", model.endsWith(".json") ? folder.resolve(model).toString() : model);
    String[] parts = setting.split("=", 2);
    Match match = (setting.isEmpty() ? chosen : chosen.with(parts[0], parts[1])).simulate(0);

    assertThat(match.tickHz().orElseThrow()).isCloseTo(hz, within(0.001));
    assertThat(Bundle.open(match.write(folder)).tickHz()).isEqualTo(match.tickHz());
  }

  @Test
  void soDoTheBundlesOfFormatVersionOne() throws IOException {
    // That bundle's fitted model has a tick of 58,048 microseconds.
    assertThat(Bundle.open(VersionOne.copy("bundle", folder)).tickHz()).hasValue(1e6 / 58_048);
    Path other = Files.createDirectory(folder.resolve("other"));
    assertThat(Bundle.open(VersionOne.copyMeasured("bundle", other)).tickHz())
        .hasValue(1e6 / 50_133);
  }

  @Test
  void bothEnginesFollowA60HzMatchUnlessARateIsSet() {
    Match match = scenario.with("traffic.tick_hz", "60").simulate(0);
    Study timed = AREAS.with("latency", "true");
    StudyResult own = timed.run(match);
    StudyResult slow = timed.with("interest.tick_hz", "20").run(match);

    assertThat(own.areaTickHz()).hasValue(60);
    assertThat(own).isEqualTo(timed.with("interest.tick_hz", "60").run(match));
    assertThat(slow.areaTickHz()).hasValue(20);
    // In each second of its life, a player publishes 40 more packets with 42 bytes of headers.
    long livingS = match.record().tracks().stream().mapToLong(track -> track.lastSecond()).sum();
    assertThat(
            own.figure("area-pubsub", "server_ingress_bytes")
                - slow.figure("area-pubsub", "server_ingress_bytes"))
        .isEqualTo(livingS * 40.0 * 42);
    // An input waits half a tick on average: 25 ms at 20 Hz, and 8.3 ms at 60 Hz.
    assertThat(
            slow.figure("area-multicast", "update_mean_ms")
                - own.figure("area-multicast", "update_mean_ms"))
        .isCloseTo(25 - 25.0 / 3, within(1.5));
  }

  @Test
  void aPlugInsTrafficNeedsTheSettingOnlyForAreas() throws IOException {
    Metronome metronome = new Metronome("metronome");
    Match match = scenario.withTrafficModel(metronome).with("traffic.tick_hz", "60").simulate(0);
    Bundle bundle = Bundle.open(match.write(folder));

    assertThat(Study.defaults().run(bundle).areaTickHz()).isEmpty();
    assertThat(AREAS.with("interest.tick_hz", "1").run(bundle).areaTickHz()).hasValue(1);
    Path file = Runs.shortScenario(folder, "traffic: {model: metronome}\nstudy: {schemes: all}\n");
    Plugins plugins = Plugins.NONE.with(TrafficModel.class, metronome);
    for (Runnable refused :
        List.<Runnable>of(
            () -> AREAS.run(match),
            () -> AREAS.run(bundle),
            () -> CampaignPlan.load(file, List.of(), plugins))) {
      assertThatThrownBy(refused::run)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("study.interest.tick_hz");
    }
  }
}
