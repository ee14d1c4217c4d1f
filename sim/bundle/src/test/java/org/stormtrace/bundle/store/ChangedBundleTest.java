package org.stormtrace.bundle.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.world.model.Rules;

/** Bundles that people have saved again, edited or copied in part. */
class ChangedBundleTest {
  private static final Rules SMALL =
      SampleMatch.rules(
          4,
          "storm: {eyes: [{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]}, eliminations:"
              + " {closed_mean_wait_s: 0.2}");

  @TempDir Path out;

  private static SampleMatch play(int index) {
    return SampleMatch.play(Long.MIN_VALUE, index, SMALL);
  }

  private static void edit(Path file, UnaryOperator<String> change) throws IOException {
    Files.writeString(file, change.apply(Files.readString(file)));
  }

  private static void assertRefused(Path bundle, String message) {
    assertThatThrownBy(
            () ->
                Bundle.open(bundle)
                    .packets(
                        batch -> {
                          throw new AssertionError("packets of a damaged bundle were delivered");
                        }))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void csvReadsBackEqualAlsoWhenSavedInAnotherStyle() throws IOException {
    SampleMatch match = play(3);
    Path bundle = match.write(out, Format.CSV);
    assertThat(BundleTablesTest.digest(Bundle.open(bundle)))
        .isEqualTo(BundleTablesTest.digest(match));
    for (String name :
        List.of("storm", "movement", "eliminations", "spectating", "players", "packets")) {
      edit(
          bundle.resolve(name + ".csv"),
          text -> "\uFEFF" + text.replace(',', ';').replace('.', ',').replace("\n", "\r\n"));
    }
    Bundle read = Bundle.open(bundle);
    assertThat(read.seed()).isEqualTo(Long.MIN_VALUE);
    assertThat(read.index()).isEqualTo(3);
    assertThat(read.record()).isEqualTo(match.record());
    assertThat(BundleTablesTest.digest(read)).isEqualTo(BundleTablesTest.digest(match));
  }

  @ParameterizedTest
  @CsvSource({
    "packets.csv,opening,normal",
    "storm.csv,125\\.000,126.000",
    "movement.csv,\\d+\\.\\d+,1.5"
  })
  void aChangedValueIsRefused(String name, String from, String to) throws IOException {
    Path bundle = play(0).write(out, Format.CSV);
    edit(bundle.resolve(name), text -> text.replaceFirst(from, to));
    assertRefused(bundle, name + ": damaged or edited");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "packets.parquet",
        "packets.csv",
        "movement.csv",
        "storm.csv",
        "eliminations.csv",
        "spectating.csv",
        "players.csv",
        "fights.csv",
        "knockdowns.csv",
        "manifest.json"
      })
  void aCutOffOrMissingFileIsRefused(String name) throws IOException {
    Path bundle = play(0).write(out, name.endsWith("csv") ? Format.CSV : Format.PARQUET);
    byte[] bytes = Files.readAllBytes(bundle.resolve(name));
    Files.write(bundle.resolve(name), Arrays.copyOf(bytes, bytes.length * 2 / 3));
    assertRefused(bundle, name);
    Files.delete(bundle.resolve(name));
    assertRefused(
        bundle,
        name
            + (name.equals("manifest.json")
                ? ": cannot read: no such file"
                : ": is missing, though manifest.json lists it"));
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Path bundle = play(0).withoutPackets().write(out, Format.PARQUET);
    assertRefused(bundle, "has no packet table");
    Path manifest = bundle.resolve(Bundles.MANIFEST);
    int newest = Versions.BUNDLE.newest().version();
    edit(
        manifest,
        text ->
            text.replace("\"format_version\": " + newest, "\"format_version\": " + (newest + 1)));
    assertRefused(bundle, "use a newer release");
  }
}
