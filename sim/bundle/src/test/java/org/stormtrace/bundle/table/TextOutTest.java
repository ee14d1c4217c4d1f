package org.stormtrace.bundle.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TextOutTest {
  private static String text(Consumer<TextOut> writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextOut out = new TextOut(bytes, 32);
    writer.accept(out);
    out.flush();
    return bytes.toString(US_ASCII);
  }

  @Property(seed = "1")
  void numbersEqualTheJdksAcrossBufferEnds(
      @ForAll @Size(max = 20) List<@LongRange(min = -Long.MAX_VALUE) Long> values) {
    assertThat(text(out -> values.forEach(value -> out.number(value).put(','))))
        .isEqualTo(values.stream().map(value -> value + ",").collect(Collectors.joining()));
  }

  @Property(seed = "2")
  void decimalsEqualTheJdks(
      @ForAll @LongRange(min = -Long.MAX_VALUE) long scaled,
      @ForAll @IntRange(min = 1, max = 9) int decimals) {
    assertThat(text(out -> out.decimal(scaled, decimals)))
        .isEqualTo(BigDecimal.valueOf(scaled, decimals).toPlainString());
  }

  @Test
  void countsDigitsAtEveryPowerOfTen() {
    LongStream.iterate(1, power -> 10 * power)
        .limit(19)
        .flatMap(power -> LongStream.of(power - 1, power, power + 1))
        .forEach(
            value ->
                assertThat(TextOut.countDigits(value)).isEqualTo(Long.toString(value).length()));
  }
}
