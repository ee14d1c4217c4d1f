package org.stormtrace.base.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource({"90,90", "90s,90", "10m,600", "2 H,7200", "30d,2592000", "250ms,0.25", "1.5min,90"})
  void readsDurations(String text, BigDecimal seconds) {
    assertThat(Numbers.parseSeconds(text)).isEqualByComparingTo(seconds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "Infinity", "", "1,5", "0x10", "1e9999", "1f", "ten"})
  void refusesWhatIsNoNumber(String text) {
    assertThatThrownBy(() -> Numbers.parse(text)).hasMessageContaining("is not a number");
    assertThatThrownBy(() -> Numbers.parseSeconds(text)).hasMessageContaining("is not a duration");
  }

  @Property(seed = "1")
  void textReadsBackExactly(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits);
    net.jqwik.api.Assume.that(Double.isFinite(value) && value != 0);
    assertThat(Numbers.parse(Numbers.text(value)).doubleValue()).isEqualTo(value);
  }

  @Test
  void textIsShortAndPlain() {
    assertThat(DoubleStream.of(2500, 0.1, 1e7, 1e-5, 0).mapToObj(Numbers::text))
        .containsExactly("2500", "0.1", "10000000", "0.00001", "0");
    assertThat(Numbers.fixed(2.0 / 3, 3)).isEqualTo("0.667");
  }
}
