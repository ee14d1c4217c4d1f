package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;

/** A model file on its way from {@code fit} through a scenario into a bundle. */
class ModelFileTest {
  @TempDir Path folder;

  private Path ownModel() throws IOException {
    ObjectNode model =
        (ObjectNode) new ObjectMapper().readTree(Cli.run("config", "measured").succeeds().out());
    model.withObject("/traffic/match").put("encounter_sd", 3);
    return Files.writeString(folder.resolve("own.json"), model.toString());
  }

  private Cli simulate(Object model, String out) {
    return Cli.run("simulate", "--players", 3, "--model", model, "--out", folder.resolve(out));
  }

  @Test
  void aCopyOfTheBuiltInModelGivesTheSameBytesHoweverItWasSaved() throws IOException {
    String saved = "\uFEFF" + Cli.run("config", "measured").succeeds().out().replace("\n", "\r\n");
    simulate(Files.writeString(folder.resolve("copy.json"), saved), "copy").succeeds();
    simulate("Measured", "named").succeeds();
    assertThat(Results.contents(folder.resolve("copy")))
        .isEqualTo(Results.contents(folder.resolve("named")));
  }

  @Test
  void aBundleCarriesItsModelAndNoticesAnEdit() throws IOException {
    Path model = ownModel();
    simulate(model, "first").succeeds();
    Files.delete(model);
    Path manifest = folder.resolve("first/match-000000/manifest.json");
    Cli.run("simulate", "--config", manifest, "--out", folder.resolve("again")).succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("first")));
    Path carried = manifest.resolveSibling("model.json");
    Files.writeString(
        carried, Files.readString(carried).replace("\"encounter_sd\": 3", "\"encounter_sd\": 4"));
    Cli.run("simulate", "--config", manifest, "--out", folder.resolve("edited"))
        .isRefused("model.json", "checksum");
  }

  @Full
  @Test
  void fittingOneHalfKeepsTheOther() throws IOException {
    Path capture = Outside.shared("data/fortnite/capture/2018-02-08_FNBR_g4.csv");
    Path model = ownModel();
    JsonNode before = new ObjectMapper().readTree(model.toFile());
    assertThat(Cli.run("fit", "traffic", capture, "--out", model).status()).isEqualTo(2);
    assertThat(new ObjectMapper().readTree(model.toFile())).isEqualTo(before);
    Cli.run("fit", "traffic", capture, "--out", model, "--force").succeeds();
    JsonNode after = new ObjectMapper().readTree(model.toFile());
    assertThat(after.get("movement")).isEqualTo(before.get("movement"));
    assertThat(after.get("traffic")).isNotEqualTo(before.get("traffic"));
  }

  @Test
  void warnsOfASettingThatTheModelLeavesWithoutEffect() {
    Cli run =
        Cli.run(
            "simulate",
            "--players",
            3,
            "--model",
            "measured",
            "--set",
            "movement.rest_share=0.5",
            "--set",
            "movement.nearby_m=100",
            "--out",
            folder);
    assertThat(run.succeeds().err()).contains("movement.rest_share", "no effect").hasLineCount(1);
  }

  @Test
  void refusesANewerVersionAndAMisspeltName() throws IOException {
    Path model = ownModel();
    Files.writeString(
        model, Files.readString(model).replace("\"format_version\":5", "\"format_version\":6"));
    simulate(model, "newer").isRefused("own.json", "format_version is 6");
    simulate("mesured", "misspelt").isRefused("--model", "measured");
  }
}
