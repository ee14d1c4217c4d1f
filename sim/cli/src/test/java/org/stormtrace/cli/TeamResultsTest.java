package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.testkit.VersionOne.select;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

/** The commands that read and sweep matches take teams, fights and spectators who leave. */
class TeamResultsTest {
  private static final String FORMATS = "parquet,csv,fortnitetraces,pcap,ns2,ns3,bonnmotion,one";

  @TempDir static Path folder;
  private static Path scenario;
  private static Path bundle;

  /** Eleven players in trios, so that the last team is short. */
  @BeforeAll
  static void simulate() throws IOException {
    scenario =
        Files.writeString(
            folder.resolve("trios.yaml"),
            """
            players: 11
            team_size: 3
            model: measured
            fights: {notice_factor: 50}
            spectators: {leave_after_s: 8}
            storm:
              forming_s: 10
              eyes:
                - {wait_s: 5, shrink_s: 150, diameter_share: 0.05}
            pcap: {snap_length_bytes: 42}
            """);
    Cli.run("simulate", "--config", scenario, "--format", FORMATS, "--out", folder.resolve("runs"))
        .succeeds();
    bundle = folder.resolve("runs/match-000000");
  }

  private static String table(String name) {
    return DuckDb.quote(bundle.resolve(name));
  }

  @Test
  void anExportGivesTheSimulationsBytes() throws IOException, SQLException {
    assertThat(select("*", bundle.resolve("knockdowns.csv"))).isNotEmpty();
    Path out = folder.resolve("exported");
    Cli.run("export", bundle, "--format", FORMATS, "--out", out).succeeds();
    Map<String, String> exported = Results.contents(out.resolve("match-000000"));
    assertThat(exported).isEqualTo(Results.contents(bundle));
  }

  @Test
  void mobilityFormatsKeepAllSurvivorsToTheEnd() throws SQLException {
    List<String> lives =
        DuckDb.rows(
            "SELECT player, 0, coalesce(time_s, max(time_s) OVER ()) FROM "
                + table("players.csv")
                + " LEFT JOIN "
                + table("eliminations.csv")
                + " ON victim = player ORDER BY player");
    for (String format : List.of("ns2", "bonnmotion", "one")) {
      assertThat(select("*", bundle.resolve(format + "/alive.csv"))).hasSize(11).isEqualTo(lives);
    }
  }

  @Test
  void inUnicastLeaveTheEliminatedStayUntilTheirTeamIsOut() throws SQLException {
    Path study = folder.resolve("study");
    Cli.run("study", bundle, "--schemes", "unicast-leave", "--out", study).succeeds();
    // A team is out when its last track ends; the winners' end with the match.
    String teamsOut =
        "SELECT team, max(time_s) AS out_s FROM "
            + table("movement.csv")
            + " JOIN "
            + table("players.csv")
            + " USING (player) GROUP BY team";
    assertThat(select("server_egress_bytes, server_ingress_bytes", study.resolve("study.csv")))
        .endsWith(
            DuckDb.rows(
                    "SELECT sum(payload_bytes + 42) FILTER (direction = 'down'),"
                        + " sum(payload_bytes + 42) FILTER (direction = 'up') FROM "
                        + table("packets.parquet")
                        + " JOIN "
                        + table("players.csv")
                        + " USING (player) JOIN ("
                        + teamsOut
                        + ") USING (team) WHERE time_us < (out_s + 5) * 1e6")
                .get(0));
  }

  @Full
  @ParameterizedTest
  @CsvSource({
    "team_size,1,4",
    "eliminations.rule,closest-pair,fights",
    "fights.max_range_m,5,250",
    "storm.eyes.0.damage_per_s,1,50",
    "spectators.leave_after_s,null,0",
    "spectators.leave_spread,0,2",
    "spectators.stay_share,0,1",
    "traffic.tick_hz,null,60"
  })
  void aSweptPointIsTheCampaignWithThatSetting(String key, String first, String second)
      throws SQLException {
    List<String> swept = egress("swept-" + key, "--sweep", key + "=" + first + "," + second);
    assertThat(swept)
        .hasSize(2)
        .doesNotHaveDuplicates()
        .endsWith(egress("set-" + key, "--set", key + "=" + second).get(0));
  }

  private static List<String> egress(String name, String flag, String value) throws SQLException {
    Path out = folder.resolve(name);
    Cli.run("campaign", "--config", scenario, "--schemes", "unicast", flag, value, "--out", out)
        .succeeds();
    return select("unicast_server_egress_bytes", out.resolve("summary.csv"));
  }
}
