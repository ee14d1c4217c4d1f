package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.io.Sha256;

class LineEndsTest {
  @TempDir Path folder;

  private boolean passes(String name, String written, String now) throws IOException {
    return LineEnds.onlyChanged(
        Files.writeString(folder.resolve(name), now), Sha256.of(written.getBytes(UTF_8)));
  }

  @Test
  void lineEndsMayChangeEitherWayWhereverABlockEnds() throws IOException {
    for (int length = 65_532; length <= 65_537; length++) {
      String unix = "x".repeat(length) + "\n\né\n";
      String windows = unix.replace("\n", "\r\n");
      assertThat(passes("a.csv", unix, windows)).isTrue();
      assertThat(passes("a.csv", windows, unix)).isTrue();
      assertThat(passes("a.csv", unix, "\uFEFF" + windows.strip())).isTrue();
      assertThat(passes("a.csv", "\uFEFF" + unix.strip(), "\uFEFF" + windows)).isTrue();
    }
  }

  @Test
  void nothingElseMay() throws IOException {
    for (String now :
        List.of("1,2\n3\r\n", "1,2\r34\n", "1,2\n34\r", "1,234\n", "1,2\n\n34\n", "")) {
      assertThat(passes("a.csv", "1,2\n34\n", now)).as(now).isFalse();
    }
    assertThat(passes("a.parquet", "1\n", "1\r\n")).isFalse();
  }
}
