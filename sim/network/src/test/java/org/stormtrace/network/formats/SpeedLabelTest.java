package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The carriers' rates are those of ITU-T G.707 and G.703. */
class SpeedLabelTest {
  @ParameterizedTest
  @CsvSource({
    "OC-192c, 9953.28e6",
    "oc3, 155.52e6",
    "STM-64, 9953.28e6",
    "STM-16 (2.5 Gbps), 2488.32e6",
    "OC-12/STM-4, 622.08e6",
    "4 x STM-1, 622.08e6",
    "10 Gbps, 1e10",
    "2.5Gbit/s leased, 2.5e9",
    "64 kbps backup, 64e3",
    "10GE, 1e10",
    "2x10GbE, 2e10",
    "100G, 1e11",
    "Gigabit Ethernet, 1e9",
    "10 Gigabit Ethernet, 1e10",
    "Fast Ethernet, 1e8",
    "T3, 44.736e6",
    "DS-3, 44.736e6",
    "E1, 2.048e6",
    "'155 Mb/s, 5 ms', 155e6"
  })
  void aSingleSpeedIsRead(String label, double bps) {
    assertThat(SpeedLabel.of(label).orElseThrow().rateBps()).contains(bps);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1-10 Gbps",
        "34 Mbps - 155 Mbps",
        "<10 Gbps",
        "up to 1 Gbps",
        "10G+",
        "n x 10GE",
        "OC-3/12",
        "OC-48 or OC-192",
        "2,5 Gbps",
        "10 GB/s",
        "Multi-gigabit",
        "OTU2"
      })
  void aRangeOrABoundIsNoRate(String label) {
    assertThat(SpeedLabel.of(label).orElseThrow().rateBps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Lit Fibre", "e1", "5 ms", "120 km", "10m", "Graz-Wien 2", "low orbit"})
  void otherLabelsSayNothingOfSpeed(String label) {
    assertThat(SpeedLabel.of(label)).isEmpty();
  }
}
