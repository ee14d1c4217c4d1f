package org.stormtrace.traffic.background.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.testkit.Outside;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Service;

class Hl2DiscoveryTest {
  private static final long HOUR_US = 3_600_000_000L;

  private static BackgroundPackets run(Hl2Discovery model, int hours) {
    return Background.mix(List.of(model), 1, hours * HOUR_US).packets();
  }

  private static long[] probesUs(Hl2Discovery model, int hours) {
    LongStream.Builder times = LongStream.builder();
    try (BackgroundPackets p = run(model, hours)) {
      while (p.next()) {
        if (p.direction() == Direction.UP) {
          times.add(p.timeUs());
        }
      }
    }
    return times.build().toArray();
  }

  private static double medianS(double base, double peak, int hoursFromLeastBusy) {
    int x = Math.abs(hoursFromLeastBusy);
    return base + (peak - base) * Math.exp(-Math.min(x, 24 - x) / 4.0);
  }

  @Test
  void theCurveGivesTheExpectedCounts() {
    double[] hourly =
        IntStream.range(0, 24).mapToDouble(h -> 3600 * Hl2Discovery.PAPER.probesPerS(h)).toArray();
    assertThat(hourly[12]).isCloseTo(1236, within(0.5));
    assertThat(hourly[0]).isCloseTo(2843, within(0.5));
    assertThat(Arrays.stream(hourly).sum()).isCloseTo(52_863, within(1.0));
    assertThat(probesUs(Hl2Discovery.PAPER, 240).length / 10.0).isCloseTo(52_863, within(250.0));
  }

  // Long gaps span many hours, so they show a rate that changes late.
  @ParameterizedTest
  @CsvSource({"0,12,0.818,2.019,5", "18.5,3,0.818,2.019,5", "24,23,300,3600,200"})
  void countsByClockHourFollowTheCurve(
      double start, int least, double base, double peak, int days) {
    long[] seen = new long[24];
    for (long us : probesUs(new Hl2Discovery(start, least, base, peak, 0, 0, 1), 24 * days)) {
      seen[(int) (start + (double) us / HOUR_US) % 24]++;
    }
    double[] expected =
        IntStream.range(0, 24).mapToDouble(h -> 1 / medianS(base, peak, h - least)).toArray();
    assertThat(new ChiSquareTest().chiSquareTest(expected, seen)).isGreaterThan(0.001);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9, 12})
  void gapsWithinAnHourAreExponentialAndUncorrelated(int hour) {
    long[] us = probesUs(new Hl2Discovery(hour, 12, 0.818, 2.019, 0, 0, 1), 1);
    double[] gaps =
        IntStream.range(1, us.length).mapToDouble(i -> (us[i] - us[i - 1]) / 1e6).toArray();
    var model = new ExponentialDistribution(medianS(0.818, 2.019, hour - 12) / Math.log(2));
    assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovTest(model, gaps)).isGreaterThan(0.001);
    assertThat(
            new PearsonsCorrelation()
                .correlation(
                    Arrays.copyOf(gaps, gaps.length - 1), Arrays.copyOfRange(gaps, 1, gaps.length)))
        .isCloseTo(0, within(3.3 / Math.sqrt(gaps.length)));
  }

  @Test
  void eachProbeIsANewFlowWithOneReply() {
    List<Long> probeUs = new ArrayList<>();
    int replies = 0;
    try (BackgroundPackets p = run(new Hl2Discovery(0, 12, 0.818, 2.019, 300, 2.5, 1), 1)) {
      while (p.next()) {
        if (p.direction() == Direction.UP) {
          assertThat(p.flow()).isEqualTo(probeUs.size());
          assertThat(p.ipBytes()).isEqualTo(53);
          probeUs.add(p.timeUs());
        } else {
          assertThat(p.flow()).isEqualTo(replies++);
          assertThat(p.payloadBytes()).isEqualTo(300);
          assertThat(p.timeUs()).isEqualTo(probeUs.get(p.flow()) + 2500);
        }
      }
    }
    assertThat(replies).isGreaterThan(2000).isCloseTo(probeUs.size(), within(1));
  }

  @Test
  void theProbeIsThatOfARealCapture() throws IOException {
    byte[] file = Files.readAllBytes(Outside.shared("data/captures/source_engine.pcap"));
    int ip = 24 + 16 + 14;
    ByteBuffer bytes = ByteBuffer.wrap(file);
    Service service = Hl2Discovery.PAPER.service();
    assertThat(service.serverPort()).isEqualTo(bytes.getShort(ip + 22));
    assertThat(service.upPrefixHex())
        .hasSize(50)
        .isEqualTo(HexFormat.of().formatHex(file, ip + 28, ip + bytes.getShort(ip + 2)));
  }

  @Test
  void floodsAndUpsideDownCurvesAreRefused() {
    assertThatThrownBy(() -> new Hl2Discovery(0, 12, 0, 2, 250, 1, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessage("base_gap_s: must be from 0.02 to 3600, not 0");
    assertThatThrownBy(() -> new Hl2Discovery(0, 12, 2, 1, 250, 1, 1))
        .hasMessageContaining("at least base_gap_s");
    assertThatThrownBy(() -> new Hl2Discovery(0, 24, 1, 2, 250, 1, 1))
        .hasMessageContaining("from 0 to 23");
  }
}
