package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.VersionOne;

/** The cells of {@code summary.csv} that say whose figures a row has. */
class EditedSummaryTest {
  private static final String ROW = "\n1,1,9007199254740993,0.5,true,";

  @TempDir static Path folder;
  private static Path table;
  private static String written;

  @BeforeAll
  static void run() throws IOException {
    Cli.run(
            "campaign",
            "--config",
            Fixtures.shortScenario(folder),
            "--matches",
            2,
            "--seed",
            9007199254740993L,
            "--sweep",
            "study.shared_share=0.5",
            "--sweep",
            "study.ndn.only_watched=false,true",
            "--out",
            folder.resolve("c"))
        .succeeds();
    table = folder.resolve("c/summary.csv");
    written = Files.readString(table);
  }

  @BeforeEach
  void restore() throws IOException {
    Files.writeString(table, written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "match|0,1,9007199254740993,0.5,true",
        "point|1,0,9007199254740993,0.5,true",
        "seed|1,1,9007199254740992,0.5,true",
        "study.shared_share|1,1,9007199254740993,0.6,true",
        "study.shared_share|1,1,9007199254740993,,true",
        "study.ndn.only_watched|1,1,9007199254740993,0.5,false"
      })
  void aChangedOneIsDamage(String column, String cells) throws IOException {
    VersionOne.edit(table, text -> text.replace(ROW, "\n" + cells + ","));
    Cli verify = Cli.run("verify", table.getParent());

    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.out()).startsWith("damaged     " + table);
    Cli.run("report", table.getParent()).isRefused(table + ": line 5", column, "damaged or edited");
  }

  @Test
  void soIsOneWhoseColumnIsGone() throws IOException {
    VersionOne.edit(table, text -> text.replace(",seed,", ",mine,"));

    assertThat(Cli.run("verify", table.getParent()).out()).startsWith("damaged     " + table);
  }

  @Test
  void aSpreadsheetsSpellingIsNot() throws IOException {
    VersionOne.edit(
        table,
        text -> text.replace(',', ';').replace(";0.5;true;", ";0,50;TRUE;").replace("\n", "\r\n"));

    assertThat(Cli.run("verify", table.getParent()).succeeds().out())
        .startsWith("restyled    " + table);
  }
}
