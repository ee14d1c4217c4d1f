package org.stormtrace.bundle.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.DuoMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.testkit.VersionOne;

/** The tables of teams, fights, knock-downs and the storm's damage, out and back in. */
class TeamTablesTest {
  private Path bundle;

  @BeforeEach
  void write(@TempDir Path out) {
    bundle = DuoMatch.sample().write(out, Format.PARQUET);
  }

  @Test
  void theTablesSayWhatHappened() {
    assertThat(bundle.resolve("players.csv"))
        .hasContent(
            """
            player,team,place,kills
            0,0,1,1
            1,0,1,1
            2,1,2,0
            3,1,2,0
            4,2,3,0
            """);
    assertThat(bundle.resolve("eliminations.csv"))
        .hasContent(
            """
            time_s,victim,killer,x_m,y_m,alive,cause
            5,4,3,40.000,5.000,4,storm
            14,2,0,20.000,14.000,3,fight
            20,3,1,30.000,20.000,2,fight
            """);
    assertThat(bundle.resolve("fights.csv"))
        .hasContent(
            """
            from_s,to_s,player,opponent,outcome
            2,4,3,4,parted
            3,6,2,1,knocked
            8,12,0,2,knocked
            16,20,1,3,eliminated
            """);
    assertThat(bundle.resolve("knockdowns.csv"))
        .hasContent(
            """
            time_s,player,by,until_s,outcome
            6,1,2,11,revived
            12,2,0,14,eliminated
            """);
    // Half the diagonal of a square of 2,500 m is 1,767.767 m.
    assertThat(bundle.resolve("storm.csv"))
        .hasContent(
            """
            eye,announced_s,shrink_start_s,shrink_end_s,x_m,y_m,radius_m,\
            from_x_m,from_y_m,from_radius_m,damage_per_s
            1,1,2,4,100.500,200.000,150.000,1250.000,1250.000,1767.767,0.3333333333333333
            2,4,30,40,90.000,180.000,0.000,100.500,200.000,150.000,10
            """);
  }

  @Test
  void theRecordReadsBackEqualAlsoFromAnotherStyle() throws IOException {
    assertThat(Bundle.open(bundle).record()).isEqualTo(DuoMatch.sample().record());

    VersionOne.edit(bundle.resolve("storm.csv"), text -> text.replace(",10\n", ",10.0\n"));
    VersionOne.edit(
        bundle.resolve("players.csv"),
        text -> text.replace("4,2,3,0\n", "").replace("kills\n", "kills\n4,2,3,0\n"));
    for (Table table : Versions.BUNDLE.newest().recordTables()) {
      VersionOne.edit(
          bundle.resolve(table.csvFile()),
          text -> text.replace(',', ';').replace('.', ',').toUpperCase(Locale.ROOT));
    }
    assertThat(Bundle.open(bundle).record()).isEqualTo(DuoMatch.sample().record());
  }

  /** The reader is called past the checksums, as if whoever edited the table had mended them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          players.csv      | 3,1,2,0    | 2,1,2,0     | line 5: player 2 has an earlier row
          players.csv      | 3,1,2,0    | ""          | the table ends without player 3
          players.csv      | 3,1,2,0    | 3,2,2,0     | line 5: column 'team': must be 1 in teams of 2
          players.csv      | 3,1,2,0    | 3,1,3,0     | line 5: column 'place': must be 2 by eliminations.csv
          players.csv      | 3,1,2,0    | 3,1,2,1     | line 5: column 'kills': must be 0 by eliminations.csv
          eliminations.csv | 14,2,0     | 14,2,3      | line 3: players 2 and 3 are of one team
          eliminations.csv | 14,2,0     | 14,2,4      | line 3: victim and killer must be two living
          eliminations.csv | 20,3,1,.*  | ""          | the table ends with 3 players alive, in 2 teams
          eliminations.csv | storm      | fall        | line 2: column 'cause'
          fights.csv       | 2,4,3,4    | 4,4,3,4     | line 2: column 'from_s': must be from 0 to 3
          fights.csv       | 2,4,3,4    | 2,4,3,2     | line 2: players 3 and 2 are of one team
          fights.csv       | 2,4,3,4    | 2,6,3,4     | line 2: by eliminations.csv, player 4 is in the match until second 5, not 6
          fights.csv       | 2,4,3,4    | 2,6,4,3     | line 2: by eliminations.csv, player 4 is in the match until second 5, not 6
          fights.csv       | 8,12,0,2   | 1,5,0,2     | line 4: column 'to_s': must be from 6
          fights.csv       | 8,12,0,2   | 8,13,0,2    | line 4: knockdowns.csv has no knock-down of player 2 in second 13
          fights.csv       | 16,20,1,3  | 16,20,3,1   | line 5: eliminations.csv has no elimination of player 1 in second 20
          knockdowns.csv   | 6,1,2,11   | 6,1,0,11    | line 2: players 1 and 0 are of one team
          knockdowns.csv   | 6,1,2,11   | 6,1,4,11    | line 2: by eliminations.csv, player 4 is in the match until second 5, not 6
          knockdowns.csv   | 6,1,2,11   | 6,1,2,21    | line 2: by eliminations.csv, player 1 is in the match until second 20, not 21
          knockdowns.csv   | 6,1,2,11   | 6,1,2,5     | line 2: column 'until_s': must be from 6
          knockdowns.csv   | 12,2,0,14  | 10,1,2,14   | line 3: player 1 is still down
          knockdowns.csv   | 12,2,0,14  | 5,2,0,14    | line 3: column 'time_s': must be from 6
          knockdowns.csv   | 12,2,0,14  | 12,2,0,13   | line 3: eliminations.csv has no elimination of player 2 in second 13
          storm.csv        | 1767.767   | 1767.768    | line 2: column 'from_radius_m': must be 1767.767
          storm.csv        | 4,100.500  | 4,100.501   | line 3: column 'from_x_m': must be 100.501
          storm.csv        | 2,4,30     | 3,4,30      | line 3: expected eye 2
          storm.csv        | 150.000,10 | 150.000,-10 | line 3: column 'damage_per_s': must not be negative
          movement.csv     | 20,0,0.*   | ""          | the table ends before second 20 of player 0
          spectating.csv   | 4,3,5,9    | 0,3,5,9     | line 3: column 'from_s': must be from 20
          manifest.json    | size": 2   | size": 3    | the bundle's tables have teams of 2
          """)
  void aContradictionIsRefused(String name, String from, String to, String cause)
      throws IOException {
    VersionOne.edit(bundle.resolve(name), text -> text.replaceFirst(from, to));
    assertThatThrownBy(
            () ->
                RecordReader.read(
                    bundle,
                    Versions.BUNDLE.newest(),
                    Documents.read(bundle.resolve("manifest.json"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, cause);
  }
}
