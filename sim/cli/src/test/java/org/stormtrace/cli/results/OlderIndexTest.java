package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** An index without a checksum of its own: whatever a command refuses, so must {@code verify}. */
class OlderIndexTest {
  private static final int DEPTH = 2;

  @TempDir Path folder;

  @Full
  @ParameterizedTest
  @CsvSource({
    "bundle, manifest.json",
    "study, study.json",
    "campaign, campaign.json",
    "map, map.json"
  })
  void verifyRefusesEveryLostValueThatACommandDoes(String kind, String indexName)
      throws IOException {
    Path index = VersionOne.copy(kind, folder).resolve(indexName);
    String whole = Files.readString(index);
    List<String> refused = new ArrayList<>();
    for (JsonPointer key : keys(VersionOne.json(index), JsonPointer.empty(), DEPTH)) {
      String name = key.last().getMatchingProperty();
      for (Consumer<ObjectNode> loss :
          List.<Consumer<ObjectNode>>of(
              owner -> owner.putNull(name),
              owner -> owner.putObject(name),
              owner -> owner.remove(name))) {
        Files.writeString(index, whole);
        Results.editJson(index, json -> loss.accept((ObjectNode) json.at(key.head())));
        Cli verify = Cli.run("verify", index);
        assertThat(verify.status()).as("%s: %s", key, verify.err()).isIn(0, 2);
        if (verify.status() == 0) {
          // Only simulating shows that a setting was lost. A merge does that, and verify does not.
          commands(kind, index).stream()
              .filter(run -> !run.err().contains("makes other rows"))
              .forEach(run -> assertThat(run.status()).as("%s: %s", key, run.err()).isZero());
        } else {
          refused.add(key.toString());
        }
      }
    }
    assertThat(refused).filteredOn("/files"::equals).hasSize(3);
  }

  private static List<JsonPointer> keys(JsonNode value, JsonPointer at, int depth) {
    List<JsonPointer> found = new ArrayList<>();
    if (depth > 0) {
      for (Map.Entry<String, JsonNode> entry : value.properties()) {
        JsonPointer key = at.appendProperty(entry.getKey());
        found.add(key);
        found.addAll(keys(entry.getValue(), key, depth - 1));
      }
    }
    return found;
  }

  private List<Cli> commands(String kind, Path index) {
    Path result = index.getParent();
    Path out = folder.resolve("out");
    List<Object> report = List.of("report", result);
    List<List<Object>> commands =
        switch (kind) {
          case "bundle" ->
              List.of(
                  List.of("study", result, "--schemes", "unicast"),
                  List.of("export", result, "--format", "csv"),
                  List.of("simulate", "--config", index, "--only", "movement"));
          // This shard has no match to make.
          case "campaign" ->
              List.of(
                  report,
                  List.of("merge", result),
                  List.of("campaign", "--config", index, "--shard", "77/99"));
          case "map" ->
              List.of(List.of("simulate", "--map", result, "--players", 2, "--only", "movement"));
          default -> List.of(report);
        };
    return commands.stream()
        .map(
            words ->
                Cli.run(
                    Stream.concat(
                            words.stream(), Stream.of("--force", "--out", out + "-" + words.get(0)))
                        .toArray()))
        .toList();
  }
}
