package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.testkit.PluginJar;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** A plug-in's settings through every command. */
class PluginSettingsTest {
  @TempDir static Path shared;
  @TempDir Path folder;
  private static Path jar;
  private static Path scenario;

  @BeforeAll
  static void buildJar() throws IOException {
    scenario =
        Files.writeString(shared.resolve("s.yaml"), "players: 4\neliminations: {rule: paced}\n");
    jar =
        PluginJar.build(
            shared.resolve("my.jar"),
            Map.of(
                "Paced",
                    """
                    import org.stormtrace.base.*;
                    import org.stormtrace.world.*;
                    public record Paced(@About("Time between eliminations.") int gapS) implements EliminationRule {
                      public Paced { Check.range("gap_s", gapS, 1, 100); }
                      public Paced() { this(10); }
                      public String name() { return "paced"; }
                      public Run start(int players, long seed) {
                        return field -> {
                          if (field.second() % gapS == 0) {
                            field.eliminate(field.living().get(0).number(), field.living().get(1).number());
                          }
                        };
                      }
                    }
                    """,
                "Scaled",
                    """
                    import org.stormtrace.base.*;
                    import org.stormtrace.study.*;
                    public record Scaled(@About("Bytes as a share of unicast's.") double share, double more)
                        implements DeliveryScheme {
                      public Scaled { if (share < 0) throw new IllegalArgumentException("is negative"); }
                      public Scaled() { this(0.5, 0); }
                      public String name() { return "scaled-copy"; }
                      public Delivery start(Context match) {
                        return (second, links) -> {
                          for (View view : second.views()) {
                            for (int receiver : view.receivers()) {
                              links.toClient(receiver, Math.round((share + more) * view.frameBytes(0)));
                            }
                          }
                        };
                      }
                    }
                    """));
  }

  /** Runs a command with the jar and the scenario, into a folder of this test. */
  private Cli run(String line, String out) {
    return with(line + " --config " + scenario, out);
  }

  private Cli with(String line, String out) {
    return Cli.run(
        Stream.concat(
                Stream.<Object>of((Object[]) line.split(" ", -1)),
                Stream.of("--plugin", jar, "--out", folder.resolve(out)))
            .toArray());
  }

  private JsonNode json(String file) throws IOException {
    return VersionOne.json(folder.resolve(file));
  }

  @Test
  void configPrintsThemAsAFileThatRuns() throws IOException {
    String yaml = Cli.run("config", "--plugin", jar).succeeds().out();
    assertThat(yaml)
        .contains(
            """
            plugins:
              paced:
                # Time between eliminations.
                gap_s: 10
              scaled_copy:
            """);
    Path file =
        Files.writeString(folder.resolve("all.yaml"), yaml.replace("gap_s: 10", "gap_s: 3"));
    Cli run = with("simulate --players 4 --set eliminations.rule=paced --config " + file, "runs");
    assertThat(run.succeeds().err()).isEmpty();
    assertThat(Bundle.open(folder.resolve("runs/match-000000")).record().durationS()).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "paced: {gap_s: 0}|line 3: plugins.paced.gap_s: must be from 1 to 100, not 0",
        "paced: {gap_s: 1.5}|line 3: plugins.paced.gap_s: '1.5' is not a whole number",
        "paced: {gap: 2}|line 3: plugins.paced.gap: unknown key 'gap'; did you mean 'gap_s'?",
        "pace: {gap_s: 2}|line 3: plugins.pace: unknown plug-in 'pace'; did you mean 'paced'?",
        "paced: 2|line 3: plugins.paced: expected keys with values",
        "Scaled-Copy: {share: -1}|line 3: plugins.Scaled-Copy.share: is negative"
      })
  void aBadSettingIsNamedWithItsFileLineAndCause(String line, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("bad.yaml"), "players: 4\nplugins:\n  " + line);
    with("simulate --config " + file, "runs").isRefused("bad.yaml: " + message);
    assertThat(folder.resolve("runs")).doesNotExist();
  }

  @Test
  void aSettingNeedsItsJarAndHasNoEffectWhileItsPluginIsNotChosen() {
    Cli.run("simulate", "--set", "plugins.paced.gap_s=2", "--out", folder.resolve("none"))
        .isRefused("--set: plugins.paced: unknown plug-in", "--plugin");
    assertThat(run("simulate --set plugins.scaled-copy.share=1", "runs").succeeds().err())
        .isEqualToIgnoringNewLines(
            "Warning: --set: plugins.scaled_copy.share has no effect while the plug-in"
                + " 'scaled-copy' is not in use");
    assertThat(folder.resolve("runs/match-000000/manifest.json"))
        .content()
        .doesNotContain("scaled");
  }

  @Test
  void bundlesKeepTheirSettingsAndAStudyKeepsThemApart() throws IOException {
    run("simulate --set plugins.paced.gap_s=2", "runs/short").succeeds();
    run("simulate --set plugins.paced.gap_s=4", "runs/long").succeeds();
    Path bundle = folder.resolve("runs/short/match-000000");
    with("simulate --config " + bundle.resolve("manifest.json"), "again").succeeds();
    assertThat(Results.contents(folder.resolve("again/match-000000")))
        .isEqualTo(Results.contents(bundle));

    Cli.run("export", bundle, "--format", "ns2").succeeds();
    Cli.run("report", bundle).succeeds();
    Cli.run(
            "study",
            folder.resolve("runs/short"),
            folder.resolve("runs/long"),
            "--out",
            folder.resolve("study"))
        .succeeds();
    assertThat(json("study/study.json").get("scenarios").findValuesAsText("label"))
        .containsExactly("plugins.paced.gap_s=2", "plugins.paced.gap_s=4");
    assertThat(json("study/study.json").at("/recipes/0/flags").toString())
        .contains("plugins.paced.gap_s=2");
  }

  @Test
  void aStudyAndAFleetStoreASchemesSettings() throws IOException {
    run("simulate", "runs").succeeds();
    String study = "study " + folder.resolve("runs");
    with(study + " --schemes scaled-copy --set plugins.scaled_copy.share=2", "study").succeeds();
    assertThat(
            json("study/study.json")
                .at("/results/schemes/scaled-copy/figures/egress_saving/mean")
                .asDouble())
        .isEqualTo(-1);
    with(study + " --config " + folder.resolve("study/study.json"), "again").succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("study")));

    run(
            "fleet --concurrent 2 --duration 1m --pool 2 --scheme scaled-copy --set"
                + " plugins.scaled_copy.share=0",
            "fleet")
        .succeeds();
    assertThat(json("fleet/fleet.json").at("/results/load/egress_bps/peak").asLong(-1)).isZero();
    with("fleet --config " + folder.resolve("fleet/fleet.json"), "fleet-again").succeeds();
    assertThat(Results.contents(folder.resolve("fleet-again")))
        .isEqualTo(Results.contents(folder.resolve("fleet")));
  }

  @Test
  void aSweepGivesDifferentPointsAndAnotherValueDoesNotResume() throws IOException {
    String sweep = "campaign --schemes multicast --sweep plugins.paced.gap_s=";
    assertThat(run(sweep + "2,5", "swept").succeeds().err()).doesNotContain("no effect");
    assertThat(json("swept/campaign.json").get("points").findValues("duration_s"))
        .map(spread -> spread.get("mean").asInt())
        .containsExactly(6, 15);
    run(sweep + "2,6 --matches 2", "swept").isRefused("another scenario", "sweep");
    with("campaign --config " + folder.resolve("swept/campaign.json"), "again").succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("swept")));

    run("campaign --set plugins.paced.gap_s=2", "fixed").succeeds();
    run("campaign --matches 2", "fixed").isRefused("plugins.paced.gap_s ('2' there, '10' here)");
    run("campaign --matches 2 --set plugins.paced.gap_s=2s", "fixed").succeeds();
  }

  @Test
  void aPluginThatOnlyALaterPointUsesHasItsSettingsStored() throws IOException {
    with(
            "campaign --players 4 --schemes unicast --sweep eliminations.rule=fights,paced --set"
                + " plugins.paced.gap_s=2",
            "c")
        .succeeds();
    assertThat(json("c/campaign.json").at("/scenario/plugins/paced/gap_s").asInt()).isEqualTo(2);
    assertThat(json("c/campaign.json").at("/points/1/figures/duration_s/mean").asInt())
        .isEqualTo(6);
  }

  @Test
  void aSchemeThatOnlyTheFigureNamesIsInUseAndItsSearchKeepsItsSettings() throws IOException {
    String search =
        "campaign --players 2 --set eliminations.waits.0.mean_wait_s=1 --set"
            + " eliminations.waits_before_first=1 --schemes unicast --break-even"
            + " plugins.scaled_copy.share=0:2 --figure scaled_copy_egress_saving --set"
            + " plugins.scaled_copy.more=";
    assertThat(with(search + "0.25", "c").succeeds().err()).doesNotContain("no effect");
    assertThat(json("c/campaign.json").at("/break_even/0/crossing/value").asDouble())
        .isCloseTo(0.75, within(0.01));
    with("campaign --config " + folder.resolve("c/campaign.json"), "again").succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("c")));

    with(search + "0.5", "c").succeeds();
    assertThat(json("c/campaign.json").get("break_even")).hasSize(1);
    assertThat(json("c/campaign.json").at("/break_even/0/crossing/value").asDouble())
        .isCloseTo(0.5, within(0.01));

    // The rows use no plug-in, so adding matches needs no jar.
    String more = search.substring(0, search.indexOf("--break-even")) + "--matches 2 --out";
    Cli.run(Stream.concat(Stream.of(more.split(" ", -1)), Stream.of(folder.resolve("c"))).toArray())
        .succeeds();
    assertThat(json("c/campaign.json").get("matches").asInt()).isEqualTo(2);
  }
}
