package org.stormtrace.traffic.background.shooter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.stormtrace.traffic.background.shooter.Shooter.COUNTER_STRIKE;
import static org.stormtrace.traffic.background.shooter.Shooter.QUAKE3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.distribution.GumbelDistribution;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.distribution.WeibullDistribution;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.random.Draws;
import org.stormtrace.traffic.background.shooter.MixtureComponent.Family;

class ShooterTest {
  private record Packet(long timeUs, int flow, Direction direction, int bytes) {}

  private static List<Packet> run(Shooter model, int seconds, Direction direction) {
    List<Packet> all = new ArrayList<>();
    BackgroundPackets p = Background.mix(List.of(model), 1, seconds * 1_000_000L).packets();
    while (p.next()) {
      if (p.direction() == direction) {
        all.add(new Packet(p.timeUs(), p.flow(), direction, p.payloadBytes()));
      }
    }
    return all;
  }

  private static Shooter with(Shooter model, String key, String value) {
    return Binder.overlay(Documents.setting("test", key, value), model);
  }

  private static double[] bytes(List<Packet> packets, int flowsBelow, int headers) {
    return packets.stream()
        .filter(p -> p.flow < flowsBelow)
        .mapToDouble(p -> p.bytes + headers)
        .toArray();
  }

  private static double[] gapsMs(List<Packet> packets) {
    return IntStream.range(1, packets.size())
        .mapToDouble(i -> (packets.get(i).timeUs - packets.get(i - 1).timeUs) / 1000.0)
        .toArray();
  }

  private static double mean(double[] values) {
    return DoubleStream.of(values).average().orElseThrow();
  }

  /** Kolmogorov-Smirnov at the 0.1% level, for values rounded to {@code step} and truncated. */
  private static void assertFits(
      double[] values, DoubleUnaryOperator cdf, double step, double low, double high) {
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    double from = cdf.applyAsDouble(low - step / 2);
    double mass = cdf.applyAsDouble(high + step / 2) - from;
    double distance = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i == sorted.length - 1 || sorted[i + 1] > sorted[i]) {
        double expected = (cdf.applyAsDouble(sorted[i] + step / 2) - from) / mass;
        distance = Math.max(distance, Math.abs((i + 1.0) / sorted.length - expected));
      }
    }
    assertThat(sorted.length).isGreaterThan(2000);
    assertThat(distance).isLessThan(1.95 / Math.sqrt(sorted.length));
  }

  @ParameterizedTest
  @CsvSource({"2,51.9", "10,100.3", "20,160.7"})
  void counterStrikeUpdatesEachPlayerEvery64Ms(int players, double meanBytes) {
    List<Packet> down =
        run(playedBy(with(COUNTER_STRIKE, "map_s", "0"), players), 4000 / players, Direction.DOWN);
    double[] sizes = bytes(down, players, 0);
    assertThat(mean(sizes)).isCloseTo(meanBytes, withinPercentage(0.7));
    assertFits(
        sizes,
        new GumbelDistribution(34.5 + 4.2 * players, 9 + 3 * players)::cumulativeProbability,
        1,
        20,
        1000);
    assertThat(mean(gapsMs(down.stream().filter(p -> p.flow == 1).toList())))
        .isCloseTo(64, withinPercentage(2.5));
  }

  @Test
  void counterStrikeGapsWithNinePlayers() {
    double[] gaps =
        gapsMs(run(playedBy(with(COUNTER_STRIKE, "map_s", "0"), 9), 600, Direction.DOWN));
    double[] shares = {0.70, 0.25, 0.04, 0.01};
    for (int i = 0; i < shares.length; i++) {
      int step = i;
      assertThat(
              DoubleStream.of(gaps).filter(g -> Math.round(g / 20) == step).count()
                  / (double) gaps.length)
          .isCloseTo(shares[i], within(Math.min(0.01, shares[i] / 7)));
    }
    assertFits(
        DoubleStream.of(gaps).filter(g -> g < 1).toArray(),
        new LogNormalDistribution(Math.log(0.02), 0.25)::cumulativeProbability,
        0.001,
        0,
        1);
    assertFits(
        DoubleStream.of(gaps).filter(g -> g > 15 && g < 25).toArray(),
        new LogNormalDistribution(Math.log(20), 0.02)::cumulativeProbability,
        0.001,
        15,
        25);
  }

  @Test
  void strayRequestsGetAFlowEachAndUniformReplies() {
    Shooter model = playedBy(with(with(COUNTER_STRIKE, "map_s", "0"), "update_ms", "63"), 9);
    for (int state = 0; state < 4; state++) {
      model = with(model, "states." + state + ".next", "0,0,0,1");
    }
    List<Packet> replies =
        run(model, 60, Direction.DOWN).stream().filter(p -> p.flow >= 9).toList();
    assertThat(replies.stream().map(Packet::flow).toList())
        .doesNotHaveDuplicates()
        .isEqualTo(
            run(model, 60, Direction.UP).stream().map(Packet::flow).filter(f -> f >= 9).toList());
    assertFits(
        bytes(replies, Integer.MAX_VALUE, 0),
        new UniformRealDistribution(19.5, 400.5)::cumulativeProbability,
        1,
        20,
        400);
    assertFits(
        gapsMs(replies), new ExponentialDistribution(7)::cumulativeProbability, 0.001, 0, 1e9);
  }

  @Test
  void mapChangesSilenceBothEndsEveryHalfHour() {
    for (Direction direction : Direction.values()) {
      List<Packet> packets = run(playedBy(COUNTER_STRIKE, 2), 5400, direction);
      double[] gaps = gapsMs(packets);
      long[] starts =
          IntStream.range(0, gaps.length)
              .filter(i -> gaps[i] > 2000)
              .mapToLong(i -> packets.get(i).timeUs)
              .toArray();
      assertThat(starts).hasSize(3);
      assertThat(starts[2] - starts[1]).isCloseTo(1_800_000_000L, within(100_000L));
    }
  }

  @ParameterizedTest
  @CsvSource({"2,81.8", "4,107.8", "8,159.8", "16,263.8"})
  void quakeSendsOnePacketAClientEvery50Ms(int players, double meanIpBytes) {
    List<Packet> down = run(playedBy(QUAKE3, players), 1600 / players, Direction.DOWN);
    assertThat(mean(bytes(down, players, 28))).isCloseTo(meanIpBytes, withinPercentage(0.5));
    assertThat(IntStream.range(0, down.size())).allMatch(i -> down.get(i).flow == i % players);
    assertThat(gapsMs(down.stream().filter(p -> p.flow == 0).toList())).containsOnly(50);
    RealDistribution base = new LogNormalDistribution(Math.log(79.340543), 0.24507092);
    RealDistribution extra = new GammaDistribution(Math.max(1, players - 2), 13);
    DoubleUnaryOperator cdf =
        x ->
            players == 2
                ? base.cumulativeProbability(x)
                : IntStream.range(0, 250)
                    .mapToDouble(
                        b -> base.density(b + 0.25) * extra.cumulativeProbability(x - b - 0.25))
                    .sum();
    assertFits(bytes(down, players, 28), cdf, 1, 28, 1500);
  }

  @Test
  void clients() {
    List<Packet> up = run(playedBy(with(COUNTER_STRIKE, "map_s", "0"), 4), 200, Direction.UP);
    assertFits(bytes(up, 4, 0), new GumbelDistribution(45, 5.7)::cumulativeProbability, 1, 1, 1472);
    assertThat(gapsMs(up.stream().filter(p -> p.flow == 3).toList())).containsOnly(40);
    assertThat(up.subList(0, 4).stream().map(Packet::timeUs)).doesNotHaveDuplicates();
    up = run(playedBy(QUAKE3, 2), 200, Direction.UP);
    assertFits(
        bytes(up, 2, 28), new NormalDistribution(64.15, 3.2)::cumulativeProbability, 1, 28, 1500);
    RealDistribution quick = new ExponentialDistribution(4.29);
    assertFits(
        gapsMs(up.stream().filter(p -> p.flow == 0).toList()),
        x -> 0.6 * quick.cumulativeProbability(x) + (x > 10.75 ? 0.4 : 0),
        0.001,
        0,
        1e9);
  }

  @ParameterizedTest
  @CsvSource({"0.5,2400", "1,1200"})
  void sessionsAndTheirRemainders(double shape, double meanS) {
    Sessions sessions = (shape == 1 ? QUAKE3 : COUNTER_STRIKE).sessions();
    Draws draws = new Draws(new Seeds(3));
    assertThat(sessions.meanS()).isEqualTo(meanS);
    assertFits(
        DoubleStream.generate(() -> sessions.drawLengthS(draws)).limit(20_000).toArray(),
        new WeibullDistribution(shape, 1200)::cumulativeProbability,
        0,
        0,
        1e9);
    assertFits(
        DoubleStream.generate(() -> sessions.drawRemainderS(draws)).limit(20_000).toArray(),
        x -> Gamma.regularizedGammaP(1 / shape, Math.pow(x / 1200, shape)),
        0,
        0,
        1e7);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 600, 7200})
  void thePlayerCountStartsAndStaysInSteadyState(long seconds) {
    Shooter model =
        with(with(COUNTER_STRIKE, "sessions.max_players", "12"), "sessions.min_players", "6");
    double[] counts = new double[4000];
    for (int seed = 0; seed < counts.length; seed++) {
      Roster roster = new Roster(model, new Seeds(seed));
      while (roster.nextChangeUs() < seconds * 1_000_000) {
        roster.update(roster.nextChangeUs());
      }
      counts[seed] = roster.members().size();
    }
    PoissonDistribution poisson = new PoissonDistribution(9);
    assertFits(counts, x -> poisson.cumulativeProbability((int) x), 1, 6, 12);
  }

  @Test
  void countsOutsideTheRangeAreRefused() {
    assertThatThrownBy(() -> playedBy(QUAKE3, 40)).hasMessageContaining("from 2 to 16, not 40");
    assertThatThrownBy(() -> playedBy(COUNTER_STRIKE, 1)).hasMessageContaining("from 2 to 32");
  }

  @Test
  void freakMixturesNeitherHangNorFlood() {
    List<MixtureComponent> gaps =
        List.of(
            new MixtureComponent(1, Family.FIXED, 0, 0),
            new MixtureComponent(1e-7, Family.FIXED, 1e7, 0));
    PacketSize unreachable =
        PacketSize.payload(MixtureComponent.only(Family.FIXED, 5000, 0), 10, 20);
    ServerState state = new ServerState(gaps, unreachable, false, List.of(1.0, 0.0));
    Shooter model =
        new Shooter(
            "freak",
            1,
            OptionalInt.of(8),
            QUAKE3.sessions(),
            1,
            false,
            0,
            List.of(state, state),
            0,
            new ClientStream(gaps, unreachable));
    for (Direction direction : Direction.values()) {
      assertThat(run(model, 1, direction)).hasSize(Shooter.MAX_PACKETS_PER_S);
    }
  }

  @Test
  void modelFilesRoundTripAndNameTheirFaults(@TempDir Path dir) throws IOException {
    Path file = dir.resolve("model.json");
    for (Shooter model : List.of(COUNTER_STRIKE, playedBy(QUAKE3, 5))) {
      assertThat(ModelFile.read(Files.writeString(file, ModelFile.text(model)))).isEqualTo(model);
    }
    String text = ModelFile.text(QUAKE3);
    long line = text.substring(0, text.indexOf("0.875")).lines().count();
    Files.writeString(file, text.replace("0.875", "0.5"));
    assertThatThrownBy(() -> ModelFile.read(file))
        .hasMessageContainingAll("model.json", "line " + line, "add up to 1");
    Files.writeString(file, text.replace("\"format_version\": 1", "\"format_version\": 2"));
    assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("newer release");
    Files.writeString(file, "{\"a\": 1}");
    assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("not a model file");
  }

  private static Shooter playedBy(Shooter model, int players) {
    return with(model, "players", Integer.toString(players));
  }
}
