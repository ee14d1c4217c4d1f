package org.stormtrace.base.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SinceTest {
  record Stage(int waitS, @Since(version = 2, before = "[0, 0]") List<Double> damage) {}

  record Stored(List<Stage> stages, @Since(version = 3, before = "1") int teamSize) {}

  private static Stored read(String yaml, int version) {
    return Binder.read(Documents.parse("model.yaml", yaml), Stored.class, version);
  }

  @Test
  void anOlderFileGetsTheValuesThatKeepItsResults() {
    assertThat(read("stages: [{wait_s: 5}]", 1))
        .isEqualTo(new Stored(List.of(new Stage(5, List.of(0.0, 0.0))), 1));
    assertThat(read("stages: [{wait_s: 5, damage: [2]}]", 2))
        .isEqualTo(new Stored(List.of(new Stage(5, List.of(2.0))), 1));
  }

  @Test
  void aFileHasExactlyTheKeysOfItsVersion() {
    assertThatThrownBy(() -> read("stages: [{wait_s: 5}]", 2))
        .hasMessageContaining("'damage' is missing");
    assertThatThrownBy(() -> read("{stages: [], team_size: 4}", 2))
        .hasMessageContaining("unknown key 'team_size'");
  }
}
