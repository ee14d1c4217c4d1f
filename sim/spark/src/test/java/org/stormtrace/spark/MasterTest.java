package org.stormtrace.spark;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;

/** The well-formed ones are the forms in Spark's guide to submitting applications. */
class MasterTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "local",
        "local[4]",
        "local[4,2]",
        "local[*]",
        "local[*,2]",
        "local-cluster[2,1,1024]",
        "spark://head:7077",
        "spark://a.example:7077,b.example:65535",
        "spark://[::1]:7077",
        "yarn",
        "k8s://https://head:6443"
      })
  void takesWhatSparkTakes(String master) {
    assertThatCode(() -> Master.check(master)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local[]",
        "local[0]",
        "local[2",
        "local2",
        "localhost:7077",
        "spark://head",
        "spark://head:port",
        "spark://head:65536",
        "spark:/head:7077",
        "spark://head:7077/",
        "spark://:7077"
      })
  void refusesASlip(String master) {
    assertThatThrownBy(() -> Master.check(master))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(master);
  }
}
