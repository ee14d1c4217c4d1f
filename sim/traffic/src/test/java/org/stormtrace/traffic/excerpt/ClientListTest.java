package org.stormtrace.traffic.excerpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;

class ClientListTest {
  @Test
  void aRangeIncludesBothEnds() {
    assertThat(ClientList.parse("36,2-4").players()).containsExactly(2, 3, 4, 36);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0-9,36|0-9,36", "' 36 , 0 - 9 '|0-9,36", "3,1,2,2-5|1-5", "07|7", "4-4,6|4,6"})
  void aListIsWrittenInOneForm(String typed, String written) {
    assertThat(ClientList.parse(typed))
        .hasToString(written)
        .isEqualTo(ClientList.parse(written))
        .hasSameHashCodeAs(ClientList.parse(written));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|has an empty item",
        "1,,2|has an empty item",
        "1,|has an empty item",
        "9-0|the range 9-0 is reversed",
        "-1|is not a client's number",
        "1 2|is not a client's number",
        "1-2-3|is not a client's number",
        "0-2000000000|no match has a client 2000000000",
        "99999999999999999999|no match has a client 99999999999999999999"
      })
  void aBadListIsRefused(String typed, String cause) {
    assertThatThrownBy(() -> ClientList.parse(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
