package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.store.LineEnds;

class GzipTest {
  /** What {@code printf abc | gzip -n} writes. */
  private static final String ABC = "1f8b08000000000000034b4c4a0600c241243503000000";

  private final byte[] packed = HexFormat.of().parseHex(ABC);

  @Test
  void joinedFilesAreReadToTheEndAndPlainOnesStay() {
    byte[] joined = HexFormat.of().parseHex(ABC + ABC);
    assertThat(Gzip.unpackIfPacked("f", joined, 6)).asString(UTF_8).isEqualTo("abcabc");
    assertThat(Gzip.unpackIfPacked("f", new byte[] {0x1f}, 6)).containsExactly(0x1f);
  }

  @Test
  void tooLargeCutAndDamagedFilesAreToldApart() {
    assertThatThrownBy(() -> Gzip.unpackIfPacked("f", packed, 2))
        .hasMessage("f: larger than the limit of 2 bytes when unpacked");
    assertThatThrownBy(() -> Gzip.unpackIfPacked("f", Arrays.copyOf(packed, 12), 9))
        .hasMessageStartingWith("f: the gzipped data is cut off");
    packed[packed.length - 5]++;
    assertThatThrownBy(() -> Gzip.unpackIfPacked("f", packed, 9))
        .hasMessageStartingWith("f: the gzipped data is damaged");
  }

  @Test
  void aPackedFileHasNoLineEndsThatMayChange(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("net"), packed);
    Files.writeString(file, "\r\n", StandardOpenOption.APPEND);
    assertThat(LineEnds.onlyChanged(file, Sha256.of(packed))).isFalse();
  }
}
