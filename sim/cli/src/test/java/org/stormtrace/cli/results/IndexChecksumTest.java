package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** What the commands make of a change to an index that has a checksum of its own. */
class IndexChecksumTest {
  private static final ObjectMapper SORTING =
      new ObjectMapper()
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);

  @TempDir Path folder;

  /** Writes a result of one kind, and gives its index. */
  private Path make(String kind) throws IOException {
    Path out = folder.resolve(kind);
    Path scenario = Fixtures.shortScenario(folder);
    switch (kind) {
      case "simulate" -> Cli.run(kind, "--config", scenario, "--out", out).succeeds();
      case "study" -> Cli.run(kind, make("simulate"), "--out", out).succeeds();
      case "campaign" ->
          Cli.run(kind, "--config", scenario, "--matches", 2, "--out", out).succeeds();
      case "background" -> Cli.run(kind, "wow", "--duration", 2, "--out", out).succeeds();
      default -> out = Fixtures.mapPack(folder);
    }
    try (Stream<Path> files = Files.walk(out)) {
      return files.filter(file -> file.toString().endsWith(".json")).findFirst().orElseThrow();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"simulate", "study", "campaign", "background", "heatmap"})
  void itIsOfTheSortedValuesSoOnlyAChangedValueIsDamage(String kind) throws IOException {
    Path index = make(kind);
    Map<?, ?> values = SORTING.readValue(index.toFile(), Map.class);
    Files.writeString(
        index,
        "\uFEFF"
            + new ObjectMapper()
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(values));
    Object stated = values.remove("index_sha256");
    Path rest = Files.write(folder.resolve("rest"), SORTING.writeValueAsBytes(values));

    assertThat(stated).isEqualTo(Results.sha256(rest));
    Cli.run("verify", index).succeeds();

    VersionOne.edit(index, text -> text.replace("\"stormtrace\"", "\"stormtrack\""));
    Cli run = Cli.run("verify", index);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).startsWith("damaged     " + index + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "simulate, '\"players\": 6', '\"players\": 7'",
    "study, '\"shared_share\": 1', '\"shared_share\": 0.5'",
    "campaign, '\"players\": 6', '\"players\": 7'"
  })
  void anEditedIndexServesAsSettingsButNotAsAResult(String kind, String from, String to)
      throws IOException {
    Path index = make(kind);
    VersionOne.edit(index, text -> text.replace(from, to));
    Path again = folder.resolve("again");
    List<Object> words = new ArrayList<>(List.of(kind, "--config", index, "--out", again));
    if (kind.equals("study")) {
      words.add(folder.resolve("simulate"));
    }

    Cli.run("report", index.getParent()).isRefused(index + ": damaged or edited", "index_sha256");
    assertThat(Cli.run(words.toArray()).succeeds().err())
        .contains("Warning: " + index, "taken as they stand");
    assertThat(again.resolve(folder.resolve(kind).relativize(index))).content().contains(to);
  }

  @Test
  void forceReplacesACampaignWhoseIndexWasEdited() throws IOException {
    Path index = make("campaign");
    VersionOne.edit(index, text -> text.replace("\"players\": 6", "\"players\": 7"));

    Cli.run("campaign", "--players", 2, "--out", index.getParent()).isRefused("damaged or edited");
    Cli.run("campaign", "--players", 2, "--out", index.getParent(), "--force").succeeds();
    Cli.run("verify", index).succeeds();
  }
}
