package org.stormtrace.bundle.export.pcap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PcapSettingsTest {
  /** By {@code date -d 2018-02-08T17:25:51+0100 +%s}. */
  private static final long START_US = 1_518_107_151_000_000L;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2018-02-08T17:25:51+0100",
        "2018-02-08T17:25:51+01:00",
        "2018-02-08T17:25:51+01",
        "2018-02-08 17:25:51 +0100",
        "2018-02-08T17:25:51,000000000+01:00",
        "2018-02-08T10:55:51-0530",
        "2018-02-08t16:25:51z",
        "2018-02-08 16:25:51 UTC",
        "2018-02-08 16:25:51",
        "1518107151"
      })
  void aTimeIsReadAsToolsWriteIt(String text) {
    assertThat(new PcapSettings(false, OptionalInt.empty(), text).startUs()).isEqualTo(START_US);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2018-02-08T17:25:51+2500",
        "2018-02-08 17:25:51 CST",
        "08-02-2018",
        "2018-02-30",
        "2018-02-08+0100"
      })
  void oneThatIsInDoubtIsRefused(String text) {
    assertThatThrownBy(() -> new PcapSettings(false, OptionalInt.empty(), text))
        .hasMessageContaining("is not a time");
  }
}
