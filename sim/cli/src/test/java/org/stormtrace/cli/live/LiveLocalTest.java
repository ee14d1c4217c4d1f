package org.stormtrace.cli.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;

class LiveLocalTest {
  private static final String STRETCH = "time_us >= 6500000 AND time_us < 7500000";

  @TempDir static Path shared;
  private static Path bundle;
  private static Path live;
  @TempDir Path folder;

  /** The runs mostly wait, so they go side by side. */
  @BeforeAll
  static void playEachScheme() throws IOException {
    bundle = LiveResults.bundle(shared, 9, "--background", "quake3:players=2");
    live = shared.resolve("unicast");
    Stream.of("unicast", "multicast", "ndn")
        .map(
            scheme ->
                Daemons.start(
                    scheme,
                    () ->
                        local(
                                bundle,
                                "--from",
                                6.5,
                                "--to",
                                7.5,
                                "--clients",
                                "1-4",
                                "--scheme",
                                scheme,
                                "--out",
                                shared.resolve(scheme))
                            .succeeds()))
        .toList()
        .forEach(Daemons::await);
  }

  private static Cli local(Object... args) {
    return Cli.run(
        Stream.concat(Stream.of("live", "local", "--listen", "127.0.0.1:0"), Stream.of(args))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"unicast", "multicast", "ndn"})
  void everyPacketOfTheChosenClientsAndOfTheBackgroundArrives(String scheme) throws Exception {
    Path run = shared.resolve(scheme);

    LiveResults.assertAllArrived(run, bundle, STRETCH + " AND player > 0");
    assertThat(
            LiveResults.rows(
                "SELECT source, flow, direction, due_us, payload_bytes FROM %s WHERE received_us"
                    + " NOTNULL ORDER BY ALL",
                run.resolve("background.parquet")))
        .isNotEmpty()
        .isEqualTo(
            LiveResults.rows(
                "SELECT source, flow, direction, time_us, payload_bytes FROM %s WHERE "
                    + STRETCH
                    + " ORDER BY ALL",
                bundle.resolve("background.parquet")));
    assertThat(LiveResults.index(run).get("partial").asBoolean()).isFalse();
  }

  @Test
  void theTablesFollowFromTheDeliveries() throws Exception {
    Path deliveries = live.resolve("deliveries.parquet");

    assertThat(
            LiveResults.rows(
                "SELECT measure, packets, round(1000 * p50_ms), round(1000 * max_ms) FROM %s WHERE"
                    + " measure IN ('down', 'up') ORDER BY 1",
                live.resolve("latency.csv")))
        .isEqualTo(
            LiveResults.rows(
                "SELECT direction, count(*), quantile_disc(received_us - sent_us, 0.5)::DOUBLE,"
                    + " max(received_us - sent_us)::DOUBLE FROM %s GROUP BY 1 ORDER BY 1",
                deliveries));
    assertThat(
            LiveResults.rows(
                "SELECT player, access, packets, up_packets FROM %s",
                live.resolve("experience.csv")))
        .isEqualTo(
            LiveResults.rows(
                "SELECT player, 'host-0', count_if(direction = 'down'), count_if(direction = 'up')"
                    + " FROM %s GROUP BY 1 ORDER BY 1",
                deliveries));
    assertThat(LiveResults.rows("SELECT count_if(payload_bytes < 8) FROM %s", deliveries))
        .containsExactly(LiveResults.index(live).get("padded").asText());
    assertThat(live.resolve("live.json")).content().doesNotContain("127.0.0.1");
  }

  @Test
  void hasAStudysColumnsAndAPageBesideThatStudy() throws Exception {
    Path study = folder.resolve("study");
    Path page = folder.resolve("page.html");
    Cli.run("study", bundle, "--latency", "--schemes", "unicast", "--out", study).succeeds();
    Cli.run("report", live, "--study", study, "--out", page).succeeds();

    for (String table : List.of("latency.csv", "experience.csv", "duels.csv", "timeline.csv")) {
      assertThat(Files.readAllLines(live.resolve(table)).get(0))
          .isEqualTo(Files.readAllLines(study.resolve(table)).get(0));
    }
    assertThat(Results.pageData(page).at("/live/study/figures/measures/down/p50_ms").asDouble())
        .isEqualTo(
            DuckDb.number(
                "SELECT p50_ms FROM "
                    + DuckDb.quote(study.resolve("latency.csv"))
                    + " WHERE measure = 'down'"));
    Cli.run("report", shared.resolve("ndn"), "--study", study).isRefused("has no delays under ndn");
    Cli.run("report", study, "--study", study).isRefused("is not a live run");
    Cli.run("study", LiveResults.bundle(folder, 9), "--latency", "--out", study, "--force")
        .succeeds();
    Cli.run("report", live, "--study", study).isRefused("is not a study of the run's match");
  }

  @Test
  void verifyFindsDamage() throws Exception {
    Path copy = Results.copy(live, folder.resolve("copy"));
    Cli.run("verify", copy).succeeds();
    Files.write(copy.resolve("deliveries.parquet"), new byte[1], StandardOpenOption.APPEND);

    Cli run = Cli.run("verify", copy);
    assertThat(run.status()).isNotZero();
    assertThat(run.out() + run.err()).contains("deliveries.parquet");
  }

  @Test
  void refusesBadInputBeforeItSends() throws Exception {
    Path out = folder.resolve("out");
    local(bundle, "--out", live).isRefused("already holds results", "--force");
    local(bundle, "--out", bundle).isRefused("cannot also hold a live run");
    local(bundle, "--clients", 5, "--out", out).isRefused("has no client 5");
    local(bundle, "--from", 15, "--out", out).isRefused("ends at 15 s");
    local(bundle, "--scheme", "relay", "--out", out).isRefused("--scheme: unknown scheme 'relay'");
    local(LiveResults.bundle(folder, 9, "--background", "wow"), "--out", out)
        .isRefused("'wow' uses TCP");
    Cli.run("live", "serve", bundle, "--hosts", 6, "--out", out)
        .isRefused("--hosts: must be from 1 to 5");
    Cli.run("live", "serve", bundle, "--key", " ", "--out", out).isRefused("--key: is empty");
    local(bundle, "--seed", 4, "--out", live)
        .afterWarning("--seed has no effect on a bundle")
        .isRefused("already holds");
    local(bundle, "--set", "study.join_delay_s=1", "--out", live)
        .afterWarning("study.join_delay_s has no effect")
        .isRefused("already holds");
    assertThat(out).doesNotExist();

    Files.writeString(Files.createDirectory(out).resolve("latency.csv"), "mine");
    local(bundle, "--force", "--out", out)
        .isRefused("latency.csv: stormtrace did not write this file");
  }

  @Test
  void namesABusyPortAndAServerThatIsNotThere() throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket busy = new ServerSocket(0, 1, loopback)) {
      local(bundle, "--listen", "127.0.0.1:" + busy.getLocalPort(), "--out", folder.resolve("out"))
          .isRefused("cannot listen for TCP", "--listen");
    }
    try (DatagramSocket busy = new DatagramSocket(0, loopback)) {
      local(bundle, "--listen", "127.0.0.1:" + busy.getLocalPort(), "--out", folder.resolve("out"))
          .isRefused("cannot listen for", "--listen");
    }
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(loopback, 0));
      Cli.run("live", "join", "127.0.0.1:" + notListening.getLocalPort())
          .isRefused("cannot connect");
    }
  }
}
