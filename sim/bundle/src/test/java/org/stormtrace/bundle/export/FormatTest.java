package org.stormtrace.bundle.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.testkit.VersionOne;

/** What every registered format must do, a new one included. */
class FormatTest {
  private static final SampleMatch MATCH = SampleMatch.brief().withEveryGame();
  private static final PcapSettings PER_PLAYER = new PcapSettings(true, OptionalInt.of(42), "0");

  @TempDir Path folder;

  /** The files that a format adds to a bundle. */
  private List<String> added(SampleMatch match, Format format) {
    Set<String> common = files(match.write(folder.resolve("without")));
    return files(match.write(folder.resolve("with"), PER_PLAYER, format)).stream()
        .filter(name -> !common.contains(name))
        .toList();
  }

  private static Set<String> files(Path bundle) {
    return StoredTables.open(bundle).folder().files();
  }

  private static List<Format> owners(String fileName) {
    return Stream.of(Format.values()).filter(format -> format.owns(fileName)).toList();
  }

  @ParameterizedTest
  @EnumSource
  void aFormatAloneOwnsTheFilesThatItWrites(Format format) {
    assertThat(added(MATCH, format))
        .isNotEmpty()
        .allSatisfy(name -> assertThat(owners(name)).as(name).containsExactly(format));
  }

  @ParameterizedTest
  @EnumSource
  void withoutPacketsOnlyFormatsOfMovementWrite(Format format) {
    assertThat(!added(MATCH.withoutPackets(), format).isEmpty()).isEqualTo(format.holdsMovement());
  }

  @Test
  void noFormatOwnsWhatEveryBundleHas() throws IOException {
    assertThat(files(VersionOne.copy("bundle", folder)))
        .filteredOn(name -> !name.matches("(packets|background)\\..*"))
        .hasSize(11)
        .allSatisfy(name -> assertThat(owners(name)).as(name).isEmpty());
  }
}
