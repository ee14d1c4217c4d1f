package org.stormtrace.network.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;

class AccessClassTest {
  record Section(List<AccessClass> access) {
    Section {
      AccessClass.checkAll("access", access);
    }
  }

  private static List<AccessClass> read(String classes) {
    return Binder.read(Documents.parse("s.yaml", "access: " + classes), Section.class).access();
  }

  @Test
  void classesWithoutAShareDivideTheRestAndRoundedThirdsAreThirds() {
    assertThat(AccessClass.shares(read("[{name: a}, {name: b, share: 0.5}, {name: c}]")))
        .containsExactly(0.25, 0.5, 0.25);
    assertThat(
            AccessClass.shares(
                read("[{name: a, share: 0.33}, {name: b, share: 0.33}, {name: c, share: 0.33}]")))
        .containsExactly(new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[{name: a, share: 0.6}, {name: b, share: 0.3}] | access: the shares add up to 0.9, not 1",
        "[{name: a, share: 0}] | access: the shares add up to 0, not 1",
        "[{name: a, share: 0.7}, {name: b, share: 0.7}, {name: c}] | access: the shares add up to"
            + " 1.4",
        "[{name: a, share: 60}] | access.0.share: must be from 0 to 1",
        "[{name: a, share: -0.1}] | access.0.share: must be from 0 to 1",
        "[{share: 1}] | access.0: the key 'name' is missing",
        "[{name: '--'}] | access.0.name: must be one line",
        "[{name: Wi-Fi}, {name: b}, {name: wi fi}] | access.2.name: 'wi fi' is an earlier class's"
            + " name",
        "[{name: a, down_bps: 1Mbps, down_trace: t}] | access.0.down_trace: takes the place of"
            + " down_bps",
        "[{name: a, delay_ms: 1, delay_trace: t}] | access.0.delay_trace: takes the place of"
            + " delay_ms",
        "[{name: a, loss: 5}] | access.0.loss: must be from 0 to 1",
        "[{name: a, loss: 0.1, loss_burst: 0.5}] | access.0.loss_burst: must be from 1",
        "[{name: a, loss: 0.8, loss_burst: 2}] | access.0.loss_burst: must be at least loss / (1 -"
            + " loss), which is 4",
        "[{name: a, jiter_ms: 2}] | access.0.jiter_ms: unknown key 'jiter_ms'; did you mean"
            + " 'jitter_ms'?"
      })
  void aClassThatCannotBeUsedIsRefusedAtItsKey(String classes, String message) {
    assertThatThrownBy(() -> read(classes))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.yaml: line 1: " + message);
  }

  @Test
  void keysWithoutEffectAreFound() {
    AccessClass idle =
        read("[{name: a, loss_burst: 3, queue_packets: 5, trace_offset_s: 1, delay_trace_step_ms:"
                + " 5}]")
            .get(0);

    assertThat(idle.unusedKeys(false))
        .containsOnlyKeys("loss_burst", "queue_packets", "trace_offset_s", "delay_trace_step_ms");
    assertThat(idle.unusedKeys(true)).doesNotContainKey("queue_packets");
  }
}
