package org.stormtrace.live.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;

class EndpointsTest {
  @ParameterizedTest
  @CsvSource({
    "127.0.0.1:80, 127.0.0.1:80",
    "' 127.0.0.2 ', 127.0.0.2:7777",
    "[::1]:9, [::1]:9",
    "[::], [::]:7777",
    "[2001:DB8:0:0:0:0:10:0]:1, [2001:db8::10:0]:1"
  })
  void readsAddresses(String typed, String text) {
    assertThat(Endpoints.text(Endpoints.parse(typed, 7777))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "::1, write it like",
    "7777, not a whole address",
    "10.1:7777, not a whole address",
    "127.0.0.1:70000, must be from 0 to 65535",
    "232.0.0.1:1, multicast group",
    "0.0.0.0:7777, cannot be reached",
    "127.0.0.1:0, cannot be reached",
    "udp://127.0.0.1, write it like",
    "[1::2::3]:1, cannot find"
  })
  void refusesWhatIsNoPeer(String typed, String cause) {
    assertThatThrownBy(() -> Endpoints.parsePeer(typed, 7777))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
