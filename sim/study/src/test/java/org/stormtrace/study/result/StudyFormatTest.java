package org.stormtrace.study.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.testkit.VersionOne;

class StudyFormatTest {
  @Test
  void versionOneHasTheColumnsThatTheFirstReleaseWrote(@TempDir Path folder) throws IOException {
    assertThat(Files.readAllLines(VersionOne.copy("study", folder).resolve("study.csv")).get(0))
        .isEqualTo("match,scheme," + String.join(",", StudyFormat.of(1).figures()) + ",seed");
  }

  @Test
  void theNewestVersionHasEveryMetric() {
    assertThat(StudyFormat.NEWEST.metrics())
        .as("a new metric needs a new version in StudyFormat and in ResultKind")
        .containsExactly(Metric.values());
  }
}
