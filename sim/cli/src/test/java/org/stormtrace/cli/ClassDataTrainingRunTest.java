package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassDataTrainingRunTest {
  // The launchers pass over a failure, which would only show as a slower start.
  @Test
  void everyCommandSucceeds(@TempDir Path folder) {
    StringWriter err = new StringWriter();

    int status = ClassDataTrainingRun.run(folder.resolve("my cache"), new PrintWriter(err));

    assertThat(status).as(err.toString()).isZero();
    assertThat(folder.resolve("my cache/study/report.html")).isNotEmptyFile();
  }
}
