package org.stormtrace.base.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;

class RatesTest {
  @ParameterizedTest
  @CsvSource({
    "1e9, 1e9",
    "1Gbps, 1e9",
    "1 gbps, 1e9",
    "2.5 Gbit/s, 2.5e9",
    "10G, 1e10",
    "100Mb/s, 1e8",
    "64kbps, 64e3",
    "9920000Kbps, 9.92e9",
    "1.5E+3Mbit, 1.5e9",
    "1Tbps, 1e12",
    "125MBps, 1e9",
    "125 MB/s, 1e9",
    "56000bps, 56e3"
  })
  void readsRatesAsPeopleAndToolsWriteThem(String typed, double bps) {
    assertThat(Rates.parse(typed).doubleValue()).isEqualTo(bps);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10MBPS|bits or in bytes",
        "1GB|is not a rate",
        "fast|is not a rate",
        "1,5Gbps|decimal point",
        "1Gibps|is not a rate",
        "10ms|is not a rate"
      })
  void refusesWhatIsUnclear(String typed, String cause) {
    assertThatThrownBy(() -> Rates.parse(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0 bit/s",
    "999, 999 bit/s",
    "1e4, 10 kbit/s",
    "1.0724e9, 1.072 Gbit/s",
    "999999999, 1 Gbit/s",
    "2e15, 2000 Tbit/s"
  })
  void writesFourDigitsWithAPrefix(double bps, String text) {
    assertThat(Rates.text(bps)).isEqualTo(text);
  }
}
