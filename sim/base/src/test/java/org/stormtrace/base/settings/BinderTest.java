package org.stormtrace.base.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;

class BinderTest {
  record Stage(int waitS, double share) {
    Stage {
      Check.range("share", share, 0, 1);
    }
  }

  record Storm(int jumpS, List<Stage> eyes) {}

  record Game(long seed, OptionalInt leaveAfterS, Storm storm) {}

  record Ring(int waitS, Optional<Double> damage) {}

  record Rings(List<Ring> eyes) {}

  private static final Game BASE =
      new Game(1, OptionalInt.empty(), new Storm(30, List.of(new Stage(9, 1), new Stage(8, 0.5))));

  private static Game read(String file, String text) {
    return Binder.overlay(Documents.parse(file, text), BASE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "seed: 1~sed: 2|line 2: sed: unknown key 'sed'; did you mean 'seed'?",
        "storm:~  jump: 2|line 2: storm.jump: unknown key 'jump'; did you mean 'jump_s'?",
        "jump_s: 2|line 1: jump_s: unknown key 'jump_s' at this level; did you mean 'jump_s' under"
            + " 'storm'?",
        "seed: 1~seed: 2|line 2: seed: this key is given twice",
        "seed: 1~Seed: 2|line 2: Seed: this key is given twice",
        "seed: 1.5|line 1: seed: '1.5' is not a whole number",
        "seed: 1e19|line 1: seed: '1e19' is too large",
        "seed:|line 1: seed: expected a single value, found nothing",
        "storm: 3|line 1: storm: expected keys with values, found '3'",
        "storm:~  eyes:~  - wait_s: 1~    share: .nan|line 4: storm.eyes.0.share: '.nan' is not a"
            + " number",
        "storm:~  eyes:~  - wait_s: 1~    share: 1e999|line 4: storm.eyes.0.share: '1e999' is too"
            + " large",
        "storm:~  eyes:~  - wait_s: 1~    share: 2|line 4: storm.eyes.0.share: must be from 0 to 1,"
            + " not 2",
        "storm:~  eyes:~  - wait_s: 1|line 3: storm.eyes.0: the key 'share' is missing",
        "seed: &a 1~leave_after_s: *a|line 2: leave_after_s: YAML aliases are not supported",
        "seed: 1~---~seed: 2|line 3: a second document",
        "seed: 1~storm: [}|not valid YAML: line 2"
      })
  void namesFileLineKeyAndCause(String text, String message) {
    assertThatThrownBy(() -> read("s.yaml", text.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.yaml: " + message);
  }

  @Test
  void jsonHasTheSameMessages() {
    assertThatThrownBy(() -> read("s.json", "{\n\"seed\": NaN}"))
        .hasMessage("s.json: line 2: seed: 'NaN' is not a number");
    assertThatThrownBy(() -> read("s.json", "{\n\"storm\": {\"eyes\": ["))
        .hasMessageStartingWith("s.json: not valid JSON: line 2");
  }

  @Test
  void refusesBeyondTheLimits(@TempDir Path folder) throws IOException {
    for (String file : List.of("s.json", "s.yaml")) {
      assertThatThrownBy(() -> read(file, "[".repeat(5000)))
          .hasMessageContaining("limit of 16 levels");
    }
    assertThatThrownBy(() -> read("s.yaml", "#".repeat(Documents.MAX_YAML_CHARS + 1)))
        .hasMessageContaining("longer than the limit");
    Path big = Files.write(folder.resolve("s.json"), new byte[Documents.MAX_JSON_BYTES + 1]);
    assertThatThrownBy(() -> Documents.read(big)).hasMessageContaining("larger than the limit");
  }

  @Test
  void readsWhatItWrites() {
    Game other =
        new Game(Long.MIN_VALUE, OptionalInt.of(5), new Storm(1, List.of(new Stage(2, 0.1))));
    assertThat(read("s.json", Json.pretty(other))).isEqualTo(other);
    assertThat(read("s.yaml", CommentedYaml.of(other))).isEqualTo(other);
    assertThat(read("s.yaml", "# nothing\n")).isEqualTo(BASE);
  }

  @Test
  void flagsChangeSingleItemsAndTakeTheBlame() {
    Node file = Documents.parse("s.yaml", "Seed: 4\nstorm: {eyes: [{wait_s: 2m, share: 1}]}");
    Node merged =
        file.merge(Documents.setting("--set", "storm.eyes.0.share", "0.25"))
            .merge(Documents.setting("--seed", "seed", "5"));
    assertThat(Binder.overlay(merged, BASE))
        .isEqualTo(new Game(5, OptionalInt.empty(), new Storm(30, List.of(new Stage(120, 0.25)))));
    assertThatThrownBy(
            () ->
                Binder.overlay(
                    file.merge(Documents.setting("--set", "storm.eyes.0.share", "3")), BASE))
        .hasMessage("--set: storm.eyes.0.share: must be from 0 to 1, not 3");
    assertThatThrownBy(() -> file.merge(Documents.setting("--set", "storm.eyes.1.share", "0")))
        .hasMessage("--set: storm.eyes.1: expected an item's number, below 1");
  }

  @Test
  void aFlagOverridesAFileThatSpellsTheKeyDifferently() {
    Node file = Documents.parse("s.yaml", "leave_after_s: 4");
    Node merged = file.merge(Documents.setting("--set", "Leave-After-S", "5"));
    assertThat(Binder.overlay(merged, BASE).leaveAfterS()).hasValue(5);
  }

  @Test
  void anOptionalKeyMayBeLeftOutOfANewItemAndStaysInAChangedOne() {
    Rings base = new Rings(List.of(new Ring(9, Optional.of(5.0))));
    Node replaced = Documents.parse("s.yaml", "eyes: [{wait_s: 1}, {wait_s: 2, damage: 3}]");

    assertThat(Binder.overlay(replaced, base).eyes())
        .containsExactly(new Ring(1, Optional.empty()), new Ring(2, Optional.of(3.0)));
    assertThat(Binder.read(replaced, Rings.class)).isEqualTo(Binder.overlay(replaced, base));
    assertThat(Binder.overlay(Documents.setting("--set", "eyes.0.wait_s", "1"), base).eyes())
        .containsExactly(new Ring(1, Optional.of(5.0)));
    assertThatThrownBy(() -> Binder.overlay(Documents.parse("s.yaml", "eyes: [{damage: 3}]"), base))
        .hasMessageContaining("the key 'wait_s' is missing");
  }

  @Test
  void readsYamlPastedFromAWebPage() {
    String text = "seed: -2\nstorm:\n  eyes:\n  - wait_s: 3\n    share: 1\n";
    assertThat(read("s.yaml", text.replace(' ', '\u00A0'))).isEqualTo(read("s.yaml", text));
  }
}
