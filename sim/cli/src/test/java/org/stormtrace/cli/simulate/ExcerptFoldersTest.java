package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Where {@code export} puts an excerpt, what it refuses, and what other commands make of it. */
class ExcerptFoldersTest {
  @TempDir Path folder;
  private Path stored;
  private Path bundle;

  @BeforeEach
  void simulateOneMatch() throws IOException {
    stored = simulate("stored");
    bundle = stored.resolve("match-000000");
  }

  private Path simulate(String name, Object... flags) throws IOException {
    Path out = folder.resolve(name);
    Path scenario = Fixtures.shortScenario(folder);
    run(flags, "simulate", "--config", scenario, "--format=parquet", "--out", out).succeeds();
    return out;
  }

  private static Cli export(Path bundles, String formats, Object... flags) {
    return run(flags, "export", bundles, "--format", formats);
  }

  private static Cli run(Object[] flags, Object... command) {
    return Cli.run(Stream.of(command, flags).flatMap(Stream::of).toArray());
  }

  @Test
  void anExcerptReplacesOnlyItselfAndOnlyByForce() throws IOException {
    export(stored, "pcap").succeeds();
    export(stored, "pcap", "--clients=2").succeeds();
    Map<String, String> before = Results.contents(stored);
    Path excerpt = bundle.resolve("excerpt-clients-3");

    assertThat(export(stored, "pcap", "--clients=3", "--force").succeeds().out())
        .startsWith("Wrote pcap to " + excerpt + ": ");
    Path notes = Files.writeString(excerpt.resolve("notes.txt"), "mine");
    export(stored, "csv", "--clients=3").isRefused(excerpt + ": already holds results", "--force");
    export(stored, "csv", "--clients=3", "--force").succeeds();
    export(stored, "pcap", "--force").succeeds();

    assertThat(Results.contents(stored)).containsAllEntriesOf(before);
    assertThat(Results.contents(excerpt))
        .containsOnlyKeys("manifest.json", "packets.csv", "notes.txt");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void aUsersFileIsNeverReplaced() throws IOException {
    Path excerpt = Files.createDirectory(bundle.resolve("excerpt-to-5s"));
    Path mine = Files.writeString(excerpt.resolve("server.pcap"), "mine");
    export(stored, "pcap", "--to=5", "--force").isRefused(mine + ": stormtrace did not write");
    assertThat(mine).hasContent("mine");
  }

  @Test
  void anExcerptIsVerifiedButNeverTakenForAMatch() throws IOException {
    export(stored, "parquet", "--to=30").succeeds();
    Path excerpt = bundle.resolve("excerpt-to-30s");
    Path out = folder.resolve("out");
    Cli.run("study", excerpt, "--out", out).isRefused("is an excerpt");
    Cli.run("report", excerpt).isRefused("is an excerpt");
    Cli.run("simulate", "--config", excerpt.resolve("manifest.json"), "--out", out)
        .isRefused("is an excerpt");
    export(excerpt, "pcap").isRefused("is an excerpt");
    assertThat(export(stored, "ns2").succeeds().out()).isEqualTo("Wrote ns2 to " + bundle + "\n");

    Cli.run("verify", stored).succeeds();
    Files.writeString(excerpt.resolve("packets.parquet"), "damaged");
    assertThat(Cli.run("verify", stored).status()).isNotZero();
  }

  @Test
  void eachMatchOfAFolderGetsAnExcerptThatSaysWhatItCovers() throws IOException {
    Path two = simulate("two", "--matches=2");
    Path out = folder.resolve("out");
    Cli run =
        export(two, "csv", "--clients=5,0-1", "--from=1", "--to=0.5m", "--out", out, "--json");
    JsonNode summary =
        VersionOne.json(Files.writeString(folder.resolve("out.json"), run.succeeds().out()));
    Path excerpt = out.resolve("match-000001/excerpt-clients-0-1_5-from-1s-to-30s");
    assertThat(summary.at("/bundles")).isEmpty();
    assertThat(summary.at("/excerpts/1/folder").asText()).isEqualTo(excerpt.toString());
    assertThat(VersionOne.rows(excerpt.resolve("packets.csv")))
        .hasSize(summary.at("/excerpts/1/packets").asInt());
    JsonNode manifest = VersionOne.json(excerpt.resolve("manifest.json"));
    assertThat(manifest.at("/excerpt"))
        .hasToString("{\"clients\":\"0-1,5\",\"from_us\":1000000,\"to_us\":30000000}");
    assertThat(manifest.at("/source/match").asInt()).isEqualTo(1);
  }

  @Test
  void anExcerptNeverGoesIntoTheBundleOfAnotherMatch() throws IOException {
    export(stored, "pcap", "--to=5", "--out", simulate("other", "--seed=8"), "--force")
        .isRefused("holds another match", "--out");
    export(stored, "pcap", "--to=5", "--out", simulate("same")).succeeds();
  }

  @Test
  void aLongListOfClientsGivesAShortName() throws IOException {
    Path many = simulate("many", "--players=40");
    String even = IntStream.range(0, 20).mapToObj(i -> "" + 2 * i).collect(Collectors.joining(","));
    assertThat(export(many, "ns3", "--clients", even, "--to=1").succeeds().out())
        .containsPattern("excerpt-20-clients-\\p{XDigit}{12}-to-1s: ");
  }

  @Test
  void anExcerptWithoutPacketsIsWrittenWithAWarning() throws SQLException {
    Cli run = export(stored, "parquet,csv,pcap,ns3,fortnitetraces", "--from=1e-6", "--to=2e-6");
    run.afterWarning("1 excerpt has no packets").succeeds();
    Path excerpt = bundle.resolve("excerpt-from-0.000001s-to-0.000002s");
    assertThat(excerpt.resolve("server.pcap")).hasSize(24);
    assertThat(DuckDb.rows("FROM " + DuckDb.quote(excerpt.resolve("packets.parquet")))).isEmpty();
  }

  @Test
  void movementIsWrittenWholeWithAWarning() {
    export(stored, "ns2", "--clients=1").afterWarning("--clients has no effect on ns2").succeeds();
    assertThat(bundle.resolve("excerpt-clients-1")).doesNotExist();
    export(stored, "ns2,ns3", "--to=5").afterWarning("--to has no effect on ns2").succeeds();
    String file = "ns2/match.ns_movements";
    assertThat(bundle.resolve("excerpt-to-5s").resolve(file))
        .hasSameBinaryContentAs(bundle.resolve(file));
  }

  @Test
  void anOlderBundleGivesAnExcerptWithoutBeingMigrated() throws IOException {
    Path old = VersionOne.csvBundle(folder);
    Map<String, String> before = Results.contents(old);
    export(old, "csv", "--clients=0").succeeds();
    assertThat(Results.contents(old)).containsAllEntriesOf(before);
    assertThat(VersionOne.rows(old.resolve("excerpt-clients-0/packets.csv")))
        .isNotEmpty()
        .isEqualTo(
            VersionOne.rows(old.resolve("packets.csv")).stream()
                .filter(row -> row.matches("\\d+,0,.*"))
                .toList());
  }

  @Test
  void badRequestsWriteNothing() throws IOException {
    Path movement = simulate("movement", "--only=movement");
    Map<String, String> before = Results.contents(folder);
    export(stored, "pcap", "--clients=6").isRefused(bundle + ": has no client 6", "--clients");
    export(stored, "pcap", "--clients=3-1").isRefused("--clients: ", "reversed");
    export(stored, "pcap", "--from=1h").isRefused(bundle + ": ends at", "--from");
    export(stored, "pcap", "--from=1m", "--to=60").isRefused("--to must be later than --from");
    export(stored, "pcap", "--from=-1").isRefused("--from: must be from 0");
    export(stored, "pcap", "--to=1e99").isRefused("--to: must be from 0");
    export(stored, "pcap", "--to=soon").isRefused("--to: 'soon' is not a duration");
    export(movement, "fortnitetraces", "--to=5").isRefused("no packet table");
    assertThat(Results.contents(folder)).isEqualTo(before);
  }
}
