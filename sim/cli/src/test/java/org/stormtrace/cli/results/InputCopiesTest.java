package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** A result's copies of its input files, and the user's originals. */
class InputCopiesTest {
  private static final String NETWORK =
      "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ] edge [ source 0 target 1 ] ]";

  @TempDir Path folder;
  private Path bundle;
  private Path out;

  @BeforeEach
  void copyABundle() throws IOException {
    bundle = VersionOne.copy("bundle", folder);
    out = folder.resolve("out");
  }

  private Cli study(Object... flags) {
    return Cli.run(Stream.concat(Stream.of("study", bundle), Stream.of(flags)).toArray());
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aStudyLeavesAnOriginalThatLiesWhereItsCopyWouldGo() throws IOException {
    Path original = write(out.resolve("topology/a.gml"), NETWORK);
    study("--topology", original, "--out", out).succeeds();
    assertThat(VersionOne.json(out.resolve("study.json")).at("/study/network/topology").asText())
        .isEqualTo("topology/2-a.gml");
    Cli.run("verify", out).succeeds();

    study("--out", out, "--force").succeeds();
    assertThat(original.getParent().toFile().list()).containsExactly("a.gml");
    assertThat(original).hasContent(NETWORK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"campaign --matches 1", "fleet --concurrent 1 --pool 2 --duration 5m"})
  void aCampaignOrFleetRefusesSuchAnOriginal(String command) throws IOException {
    Path original = write(out.resolve("inputs/a.gml"), NETWORK);
    Stream<Object> flags =
        Stream.of("--set", "study.network.topology=" + original, "--out", out, "--force");
    Cli run = Cli.run(Stream.concat(Stream.of(command.split(" ", -1)), flags).toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(original + ": stormtrace did not write this file");
    assertThat(Results.contents(out)).containsOnlyKeys("inputs/a.gml");
  }

  @Test
  void whatAStudyOfTheFirstReleaseCallsItsCopyMayBeAnOriginalAndStays() throws IOException {
    Path old = VersionOne.copy("study", folder);
    study("--out", old, "--force").succeeds();
    assertThat(old.resolve("topology/fork.gml")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"a.gml, topology", "w.csv, weights"})
  void anEditedCopyIsUsedOnlyByNameAndIsNeverDeleted(String name, String key) throws IOException {
    Path network = write(folder.resolve("a.gml"), NETWORK);
    Path weights = write(folder.resolve("w.csv"), "router,weight\na,1\nb,1\n");
    study("--topology", network, "--set", "network.weights=" + weights, "--out", out).succeeds();
    Path index = out.resolve("study.json");
    Path copy = out.resolve("topology/" + name);
    String written = Files.readString(copy);

    Files.writeString(copy, written.replace("\n", "\r\n"));
    study("--config", index, "--out", folder.resolve("restyled")).succeeds();

    String edited = written.replace("target 1", "target 1 dist 900").replace("b,1", "b,9");
    Files.writeString(copy, edited);
    Path again = folder.resolve("again");
    study("--config", index, "--out", again).isRefused(copy + ": damaged or edited", "study.json");
    study("--config", index, "--set", "network." + key + "=" + copy, "--out", again).succeeds();

    study("--out", out, "--force").succeeds();
    assertThat(copy).hasContent(edited);
  }
}
