package org.stormtrace.world.storm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;

class StormSettingsTest {
  private static final String EYE = "{wait_s: 9, shrink_s: 9, diameter_share: 0.5%s}";

  private static StormSettings read(String... moreKeys) {
    List<String> eyes = Stream.of(moreKeys).map(EYE::formatted).toList();
    return Binder.overlay(Documents.parse("s.yaml", "eyes: " + eyes), StormSettings.PAPER);
  }

  @Test
  void anEyeWithoutDamageTakesThatOfItsNumber() {
    StormSettings storm =
        read("", ", damage_per_s: 0", ", damage_per_s: null", "", ", damage_per_s: 0.5", "", "");

    assertThat(storm.eyes().stream().map(eye -> eye.damagePerS().orElseThrow()))
        .containsExactly(1.0, 0.0, 2.0, 5.0, 0.5, 10.0, 10.0);
  }

  @Test
  void damageIsNotADurationAndHasARange() {
    assertThatThrownBy(() -> read("", ", damage_per_s: 101"))
        .hasMessageContaining("eyes.1.damage_per_s: must be from 0 to 100");
    assertThatThrownBy(() -> read(", damage_per_s: 1m"))
        .hasMessageContaining("eyes.0.damage_per_s: '1m' is not a number");
  }
}
