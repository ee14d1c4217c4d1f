package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.BadInputException;
import org.stormtrace.cli.Cli;
import org.stormtrace.runner.Match;
import org.stormtrace.runner.Scenario;
import org.stormtrace.testkit.Full;
import org.stormtrace.traffic.PacketBatch;

/** Whatever is done to a model file, it is refused with its place, or it makes a match. */
class ModelMutationTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final double[] EXTREMES = {
    0, -1, 1e-300, 0.01, 1, 600, 1000, 86_400, 1e5, Integer.MAX_VALUE, 1e300, Double.NaN
  };
  private static final Scenario SMALL =
      Scenario.defaults()
          .withPlayers(3)
          .with("storm.eyes", "[{wait_s: 2, shrink_s: 2, diameter_share: 0.1}]")
          .with("eliminations.closed_mean_wait_s", "0.3");

  @TempDir Path folder;

  /**
   * Every place in a document, grouped by its keys, so that long lists do not crowd out single
   * values.
   */
  private static void gather(JsonNode node, String pointer, Map<String, List<String>> places) {
    if (!pointer.isEmpty()) {
      places
          .computeIfAbsent(pointer.replaceAll("\\d+", "#"), unused -> new ArrayList<>())
          .add(pointer);
    }
    node.properties()
        .forEach(entry -> gather(entry.getValue(), pointer + "/" + entry.getKey(), places));
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      gather(node.get(i), pointer + "/" + i, places);
    }
  }

  /** A null value drops the key or item. */
  private static JsonNode changed(JsonNode model, String pointer, @Nullable JsonNode value) {
    JsonNode copy = model.deepCopy();
    int slash = pointer.lastIndexOf('/');
    JsonNode owner = copy.at(pointer.substring(0, slash));
    String key = pointer.substring(slash + 1);
    JsonNode unused =
        owner instanceof ArrayNode list
            ? value == null
                ? list.remove(Integer.parseInt(key))
                : list.set(Integer.parseInt(key), value)
            : value == null
                ? ((ObjectNode) owner).remove(key)
                : ((ObjectNode) owner).set(key, value);
    return copy;
  }

  @Full
  @Test
  void aChangedModelIsRefusedOrMakesAMatch() throws IOException {
    JsonNode model = JSON.readTree(Cli.run("config", "measured").succeeds().out());
    Map<String, List<String>> places = new TreeMap<>();
    gather(model, "", places);
    Random random = new Random(9);
    int tried = 0;
    int made = 0;
    for (List<String> pointers : places.values()) {
      String pointer = pointers.get(random.nextInt(pointers.size()));
      List<@Nullable JsonNode> values = new ArrayList<>();
      values.add(random.nextBoolean() ? null : JSON.createArrayNode());
      if (model.at(pointer).isNumber()) {
        random
            .ints(2, 0, EXTREMES.length)
            .forEach(i -> values.add(JSON.getNodeFactory().numberNode(EXTREMES[i])));
      }
      for (JsonNode value : values) {
        tried++;
        made += makesAMatch(changed(model, pointer, value), pointer + " = " + value) ? 1 : 0;
      }
    }
    assertThat(made).as("both outcomes are tried").isBetween(tried / 20, tried / 2);
  }

  private boolean makesAMatch(JsonNode model, String change) throws IOException {
    Path file = Files.writeString(folder.resolve("changed.json"), model.toString());
    Scenario scenario;
    try {
      scenario = SMALL.with("model", file.toString());
    } catch (BadInputException e) {
      assertThat(e.getMessage()).as(change).startsWith(file + ": ").hasLineCount(1);
      return false;
    }
    assertThatCode(() -> play(scenario.simulate(0))).as(change).doesNotThrowAnyException();
    return true;
  }

  private static void play(Match match) {
    assertThat(match.record().eliminations()).hasSize(2);
    long[] lastUs = {0};
    match.packets(
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            if (batch.timeUs(row) < lastUs[0]
                || batch.payloadBytes(row) < 1
                || batch.payloadBytes(row) > PacketBatch.MAX_PAYLOAD_BYTES) {
              throw new AssertionError(
                  "a packet of "
                      + batch.payloadBytes(row)
                      + " bytes at "
                      + batch.timeUs(row)
                      + " after "
                      + lastUs[0]);
            }
            lastUs[0] = batch.timeUs(row);
          }
        });
    assertThat(lastUs[0]).isBetween(1L, match.record().durationS() * 1_000_000L - 1);
  }

  @Test
  void aFileThatWouldFillTheMemoryIsRefused() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("wide.json"), "{\"movement\": [" + "0,".repeat(8_000_000) + "0]}");
    Cli.run("simulate", "--model", file, "--out", folder)
        .isRefused("wide.json: line 1", "limit of 1000000 values");
    Files.writeString(file, "{\"" + "k".repeat(501) + "\": [0]}");
    Cli.run("simulate", "--model", file, "--out", folder)
        .isRefused("wide.json: line 1", "limit of 500 characters");
  }
}
