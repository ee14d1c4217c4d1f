package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;

/** A cluster's address is never taken for the name of a local folder. */
class AddressTest {
  @ParameterizedTest
  @CsvSource({
    "simulate --players 2 --out, s3a://bucket/x",
    "campaign --players 2 --out, hdfs:///results",
    "background wow --duration 1 --out, dbfs:/results",
    "report runs --out, file:///results/page.html",
    "simulate --config, gs://bucket/scenario.yaml",
    "verify, s3://bucket/x"
  })
  void everyPathOfEveryCommandRefusesOne(String line, String address) {
    Cli.run((Object[]) (line + " " + address).split(" ", -1))
        .isRefused("'" + address + "' is an address");
    assertThat(Path.of(address).getName(0)).doesNotExist();
  }

  @Test
  void soDoesAFolderThatAProgramWrites() {
    assertThatThrownBy(
            () -> OutputFolder.checkFree(Path.of("s3a://bucket/x"), ResultKind.STUDY, false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is an address");
  }
}
