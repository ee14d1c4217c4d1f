package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Outside;

/** The manual's settings for tools that no test can start. They are for the default match. */
class OtherToolsManualTest {
  @TempDir Path folder;

  private static String manual() throws IOException {
    return Files.readString(Outside.root().resolve("docs/reference/exports.md"));
  }

  @Test
  void theOnesSettingsOverruleAllOfItsDefaultsThatDoNotFitTheMatch() throws IOException {
    Cli.run("simulate", "--only", "movement", "--format", "one", "--out", folder).succeeds();
    List<String> movement = Files.readAllLines(folder.resolve("match-000000/one/movement.txt"));
    String[] header = movement.get(0).split(" ", -1);
    String players =
        Long.toString(movement.stream().skip(1).filter(row -> row.startsWith("0 ")).count());
    Properties settings = new Properties();
    settings.load(new StringReader(manual().replaceFirst("(?s).*```properties(.*?)```.*", "$1")));

    assertThat(settings)
        .containsEntry("Scenario.nrofHostGroups", "1")
        .containsEntry("Scenario.endTime", header[1])
        .containsEntry("Group.nrofHosts", players)
        .containsEntry("Events1.hosts", "0," + players)
        .containsEntry("MovementModel.worldSize", header[3] + "," + header[5]);
  }
}
