package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.cli.SilentScheme;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** A study says under which conditions its savings hold, and what it was given in vain. */
class ConditionsTest {
  @TempDir static Path runs;
  @TempDir Path folder;

  private static Path plain;
  private static Path mixed;

  @BeforeAll
  static void simulate() throws IOException {
    plain = simulate("plain");
    mixed = simulate("mixed", "--background", "quake3:players=4");
  }

  private static Path simulate(String name, Object... flags) throws IOException {
    Path out = runs.resolve(name);
    run(
            flags,
            "simulate",
            "--config",
            Fixtures.shortScenario(runs),
            "--format",
            "parquet",
            "--out",
            out)
        .succeeds();
    return out;
  }

  private static Cli run(Object[] last, Object... first) {
    return Cli.run(Stream.concat(Stream.of(first), Stream.of(last)).toArray());
  }

  private Cli study(Path bundles, String out, Object... flags) {
    return run(flags, "study", bundles, "--out", folder.resolve(out));
  }

  private String table(String name) {
    return DuckDb.quote(folder.resolve(name));
  }

  @Test
  void theTerminalAndThePageStateTheAssumptions() throws IOException {
    Path squads =
        simulate(
            "squads", "--team-size", 3, "--spectators", "brief", "--background", "wow:players=3");
    String out =
        study(squads, "s", "--viewers", 1200, "--shared-share", 0.8, "--schemes", "all")
            .succeeds()
            .out();
    Cli.run("report", folder.resolve("s")).succeeds();
    JsonNode facts = Results.pageData(folder.resolve("s/report.html")).get("facts");

    Map.of(
            "Spectators", "leave after a median of 20 s, and 10% stay",
            "Team size", "3",
            "Viewers", "1,200",
            "Shared share", "0.8",
            "Areas", "50% of the payload is about players within 250 m, sent by cells of 125 m",
            "Area tick", "20 Hz, the match's tick rate",
            "Background", "wow:players=3")
        .forEach(
            (label, value) -> {
              assertThat(out).containsPattern("(?i)\n  " + label + " +" + value + "\n");
              assertThat(facts.path(label).asText()).isEqualTo(value);
            });
    assertThat(out).contains("of match", "downstream");
  }

  @Test
  void aSweepOfTheTickRateTakesTheAreaSchemesAlong() throws IOException {
    Path out = folder.resolve("c");
    Cli run =
        Cli.run(
                "campaign",
                "--config",
                Fixtures.shortScenario(folder),
                "--sweep",
                "traffic.tick_hz=null,60",
                "--schemes",
                "area-multicast",
                "--out",
                out)
            .succeeds();
    Cli.run("report", out).succeeds();

    String words = "20 Hz, the match's tick rate; or 60 Hz, the match's tick rate";
    assertThat(run.out()).contains(words);
    assertThat(run.err()).doesNotContain("tick_hz");
    assertThat(Results.pageData(out.resolve("report.html")).at("/facts/Area tick").asText())
        .isEqualTo(words);
  }

  @Test
  void aSweepStatesEachOfItsConditions() throws IOException {
    assertThat(
            Cli.run(
                    "campaign",
                    "--config",
                    Fixtures.shortScenario(folder),
                    "--sweep",
                    "spectators.leave_after_s=null,7",
                    "--viewers",
                    3,
                    "--out",
                    folder.resolve("c"))
                .succeeds()
                .out())
        .contains("all stay to the end; or leave after 7 s\n", "viewers       3\n")
        .contains("p99 needs 100 matches or more: about 1 in 2 would exceed");
  }

  @Test
  void theSavingOnTheMatchIsThatWithoutBackground() throws SQLException {
    study(plain, "plain", "--schemes", "all").succeeds();
    study(mixed, "mixed", "--schemes", "all").succeeds();

    assertThat(DuckDb.rows("SELECT scheme, match_egress_saving FROM " + table("mixed/study.csv")))
        .hasSize(8)
        .isEqualTo(DuckDb.rows("SELECT scheme, egress_saving FROM " + table("plain/study.csv")))
        .isNotEqualTo(DuckDb.rows("SELECT scheme, egress_saving FROM " + table("mixed/study.csv")));
  }

  @Test
  void theDownstreamFiguresAreSumsOverTheLinksViewersIncluded() throws SQLException {
    study(mixed, "s", "--schemes", "all", "--viewers", 300).succeeds();
    String sums =
        "(SELECT scheme, sum(down_bytes) AS bytes FROM " + table("s/links.csv") + " GROUP BY 1)";

    assertThat(
            DuckDb.rows(
                "SELECT scheme, down_link_bytes, printf('%.6f', down_link_saving) FROM "
                    + table("s/study.csv")
                    + " ORDER BY 1"))
        .hasSize(8)
        .isEqualTo(
            DuckDb.rows(
                "SELECT a.scheme, a.bytes, printf('%.6f', 1 - a.bytes / b.bytes) FROM "
                    + sums
                    + " a, "
                    + sums
                    + " b WHERE b.scheme = 'unicast' ORDER BY 1"));
    assertThat(VersionOne.select("DISTINCT kind", folder.resolve("s/links.csv")))
        .containsOnly("server", "router", "client");
  }

  @Test
  void leaveAfterSaysWhatItDoesAndHowToGetWhatWasMeant() {
    String advice = "'stormtrace simulate --leave-after 5'";

    assertThat(study(plain, "idle", "--leave-after", 5, "--schemes", "multicast").succeeds().err())
        .contains(
            "Warning: --leave-after: study.leave_after_s has no effect without the scheme"
                + " unicast-leave",
            advice);
    assertThat(study(plain, "used", "--leave-after", 5).succeeds().err())
        .contains(advice)
        .doesNotContain("no effect");
  }

  @ParameterizedTest
  @CsvSource({
    "audience.zipf=2, unicast, while study.audience.viewers is 0",
    "interest.cell_m=50, multicast, without the scheme area-multicast or area-pubsub",
    "ndn.forwarder=nfd, ndn-push, without the scheme ndn",
    "ndn.forwarder=nfd, ndn, 'on this network, where all clients are equally far from the server'",
    "ndn.name_bytes=30, relay, without the scheme ndn or ndn-push",
    "network.routing=metric, all, on a built-in network",
    "network.team_together_share=1, all, while team_size is 1"
  })
  void aSettingThatNothingReadsIsNamed(String setting, String schemes, String why) {
    assertThat(study(plain, "s", "--set", setting, "--schemes", schemes).succeeds().err())
        .isEqualToIgnoringNewLines(
            "Warning: --set: study." + setting.split("=", -1)[0] + " has no effect " + why);
  }

  @Test
  void whatAStudyCannotFollowIsNamed() throws IOException {
    assertThat(
            study(
                    simulate("fast", "--tick-hz", 60),
                    "fast",
                    "--schemes",
                    "area-pubsub",
                    "--set",
                    "interest.tick_hz=20")
                .succeeds()
                .err())
        .contains("study.interest.tick_hz is 20, but the matches' server ticks at 60 Hz");
    assertThat(
            study(
                    plain,
                    "own",
                    "--plugin",
                    SilentScheme.jar(folder),
                    "--schemes",
                    "all",
                    "--viewers",
                    2)
                .succeeds()
                .err())
        .contains("'dead-silent' does not serve viewers");
  }

  @Test
  void aStudyAndACampaignCarryTheirWeights() throws IOException, SQLException {
    Path own = Files.createDirectory(folder.resolve("own"));
    Files.writeString(own.resolve("where.csv"), "router,weight\ncore-2,1\n");
    Path scenario =
        Files.writeString(
            own.resolve("s.yaml"),
            Results.SHORT_SCENARIO + "study: {network: {weights: where.csv}}");
    study(plain, "study", "--config", scenario).succeeds();
    Cli.run("campaign", "--config", scenario, "--out", folder.resolve("campaign")).succeeds();
    Files.delete(own.resolve("where.csv"));
    study(plain, "study-again", "--config", folder.resolve("study/study.json")).succeeds();
    Cli.run(
            "campaign",
            "--config",
            folder.resolve("campaign/campaign.json"),
            "--out",
            folder.resolve("campaign-again"))
        .succeeds();

    assertThat(
            DuckDb.rows(
                "SELECT DISTINCT \"from\" FROM "
                    + table("study/links.csv")
                    + " WHERE kind = 'client'"))
        .containsExactly("core-2");
    for (String result : List.of("study", "campaign")) {
      assertThat(Results.contents(folder.resolve(result + "-again")))
          .isEqualTo(Results.contents(folder.resolve(result)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "interest.cell_m=0, 'study.interest.cell_m: must be from 1 to 100000, not 0'",
    "interest.cell_m=5, must be at least 10",
    "audience.viewers=1000001, must be from 0 to 1000000",
    "network.edge=leaf-*, matches no router",
    "network.weights=gone.csv, gone.csv: cannot read",
    "network.routing=ospf, 'Valid: auto, delay, metric, hops'"
  })
  void badInputIsRefused(String setting, String message) {
    study(plain, "s", "--set", setting).isRefused(message);
    assertThat(folder.resolve("s")).doesNotExist();
  }

  @Test
  void oneItemOfAFlagsListIsNotChangedInPlaceOfTheList() throws IOException {
    Cli.run(
            "campaign",
            "--schemes",
            "multicast,relay",
            "--sweep",
            "study.schemes.1=ndn,relay",
            "--out",
            folder.resolve("c"))
        .isRefused("is swept, but --schemes sets it too");
    Path scenario =
        Files.writeString(folder.resolve("s.yaml"), "study:\n  schemes: multicast,relay\n");
    study(plain, "s", "--config", scenario, "--set", "schemes.1=ndn").succeeds();

    assertThat(VersionOne.json(folder.resolve("s/study.json")).at("/study/schemes").toString())
        .isEqualTo("[\"unicast\",\"multicast\",\"ndn\"]");
  }
}
