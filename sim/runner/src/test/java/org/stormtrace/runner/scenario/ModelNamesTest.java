package org.stormtrace.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.settings.Documents;

/** Each release's results name the model that made them. */
class ModelNamesTest {
  @ParameterizedTest
  @CsvSource({
    "1, 0.1.0, study, measured-1",
    "3, 0.1.0, campaign, measured-2",
    "1, 0.1.0, fleet, measured-2",
    "2, 0.2.0, fleet, measured",
    "4, 0.2.0, study, measured"
  })
  void measuredMeansTheModelOfItsRelease(int version, String release, String kind, String model) {
    ModelNames names =
        ModelNames.in(
            Documents.parse(
                "index",
                "format_version: %s\nproduct_version: %s\nkind: %s"
                    .formatted(version, release, kind)));
    assertThat(names.current("Measured")).isEqualToIgnoringCase(model);
    assertThat(names.current("paper")).isEqualTo("paper");
  }
}
