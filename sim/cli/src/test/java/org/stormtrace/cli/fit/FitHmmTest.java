package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;

class FitHmmTest {
  @TempDir Path folder;

  private Path quake() {
    Path run = folder.resolve("quake");
    Cli.run(
            "background",
            "quake3",
            "--players",
            4,
            "--duration",
            "30s",
            "--format",
            "csv,parquet",
            "--out",
            run)
        .succeeds();
    return run;
  }

  private Path fit(Path input, String name) {
    Path model = folder.resolve(name);
    assertThat(Cli.run("fit", "hmm", input, "--out", model).succeeds().out())
        .contains("log-likelihood", "R²", "λ²", "4 players");
    return model;
  }

  @Test
  void aModelFileWorksWhereANameDoesAndABundleOutlivesIt() throws IOException, SQLException {
    Path model = fit(quake(), "my game.json");
    Path alone = folder.resolve("alone");
    Cli.run("background", model, "--players", 8, "--duration", "1m", "--out", alone).succeeds();
    // Quake III updates each player 20 times a second.
    assertThat(
            DuckDb.number(
                "SELECT count(*) FROM "
                    + DuckDb.quote(alone.resolve("background.parquet"))
                    + " WHERE direction = 'down' AND source = 'fitted'"))
        .isCloseTo(8 * 20 * 60, withinPercentage(5));

    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--background",
            model + ":players=3",
            "--out",
            folder.resolve("first"))
        .succeeds();
    Files.delete(model);
    Cli.run(
            "simulate",
            "--config",
            folder.resolve("first/match-000000/manifest.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("first")))
        .containsKey("match-000000/background.csv");
  }

  @Test
  void aHoldoutIsReportedOnlyIfOneIsAskedFor() throws IOException {
    Path run = quake();
    ObjectMapper json = new ObjectMapper();
    JsonNode plain =
        json.readTree(
            Cli.run("fit", "hmm", run, "--json", "--out", folder.resolve("a.json"))
                .succeeds()
                .out());
    JsonNode held =
        json.readTree(
            Cli.run(
                    "fit",
                    "hmm",
                    run,
                    "--holdout",
                    "50%",
                    "--json",
                    "--out",
                    folder.resolve("b.json"))
                .succeeds()
                .out());
    assertThat(plain.has("holdout")).isFalse();
    assertThat(held.at("/holdout/server_packets").asDouble())
        .isCloseTo(plain.get("server_packets").asDouble() / 2, withinPercentage(1));
    assertThat(held.at("/holdout/size/r_squared").isNumber()).isTrue();
  }

  @Test
  void badInputIsRefusedAndNothingIsLost() throws IOException {
    Path out = folder.resolve("model.json");
    Path table = folder.resolve("few.csv");
    Files.writeString(table, "time_us,flow,direction,payload_bytes\n1,0,down,50\n");
    Cli.run("fit", "hmm", table, "--out", out).isRefused("few.csv", "at least 500");
    assertThat(out).doesNotExist();
    Files.writeString(out, "my notes");
    Cli.run("fit", "hmm", quake(), "--out", out, "--force")
        .isRefused("model.json", "will not be replaced");
    assertThat(out).hasContent("my notes");
  }
}
