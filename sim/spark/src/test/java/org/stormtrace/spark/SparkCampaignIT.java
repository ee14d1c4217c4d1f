package org.stormtrace.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.PluginJar;
import org.stormtrace.testkit.Results;

/** The packaged job on a real master and worker, against the ordinary command. */
class SparkCampaignIT {
  private static final int MATCHES = 60;
  private static final int ROWS = 2 * MATCHES;

  @TempDir static Path user;
  @TempDir static Path machines;
  private static Cluster cluster;

  @BeforeAll
  static void startCluster() throws Exception {
    Outside.require(File.separatorChar == '/', "Spark on Windows needs Hadoop's winutils");
    cluster = new Cluster(machines);
    cluster.start();
  }

  @AfterAll
  static void stopCluster() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @Test
  void aKilledDriverResumesToTheBytesOfALocalRun() throws Exception {
    writeScenario();
    local(Stream.concat(Stream.of("campaign"), flags("local")));

    Path journal = user.resolve("spark/progress.log");
    try (Jvm killed = cluster.submit(user, flags("spark"))) {
      killed.await(() -> journal.toFile().length() > 0);
    }
    assertThat(user.resolve("spark/summary.csv")).doesNotExist();
    Jvm resumed = cluster.submit(user, flags("spark")).exitsWith(0);

    assertThat(resumed.err()).containsPattern("[1-9]\\d* of " + ROWS + " rows were already made");
    assertThat(resumed.out()).startsWith(MATCHES + " matches at each of 2 points");
    assertThat(Files.readAllLines(user.resolve("spark/summary.csv"))).hasSize(1 + ROWS);
    assertThat(user.resolve("spark/campaign.json"))
        .content()
        .contains("\"sight_m\": 40", "batched_egress_saving");
    for (String name : List.of("summary.csv", "campaign.json")) {
      assertThat(user.resolve("spark").resolve(name))
          .hasSameBinaryContentAs(user.resolve("local").resolve(name));
    }
    assertThat(Pattern.compile("Running task").matcher(cluster.executorLogs()).results().count())
        .as("tasks on the worker's executors, one for each row")
        .isGreaterThanOrEqualTo(ROWS);

    assertThat(cluster.submit(user, flags("spark")).exitsWith(0).err())
        .as("a finished campaign starts no Spark")
        .contains(ROWS + " of " + ROWS)
        .doesNotContain("SparkContext");
  }

  @Test
  void accessTracesReachTheExecutors() throws Exception {
    Files.writeString(user.resolve("down.txt"), "7\n7\n300\n");
    Files.writeString(user.resolve("delays.txt"), "20\n45.5\n");
    Files.writeString(
        user.resolve("access.yaml"),
        Results.SHORT_SCENARIO
            + "study: {latency: true, schemes: [ndn], access: [{name: fibre},"
            + " {name: radio, down_trace: down.txt, delay_trace: delays.txt, loss: 0.1}]}\n");
    String flags = "--config access.yaml --matches 2 --sweep study.access.1.jitter_ms=0,5 --out ";
    local(words("campaign " + flags + "access-local"));

    cluster.submit(user, words(flags + "access-spark")).exitsWith(0);

    assertThat(user.resolve("access-spark/summary.csv"))
        .content()
        .contains("ndn_radio_stalls_per_min");
    assertThat(Results.contents(user.resolve("access-spark")))
        .isEqualTo(Results.contents(user.resolve("access-local")));
  }

  @Test
  void aFleetIsTheBytesOfALocalRun() throws Exception {
    Files.writeString(user.resolve("fleet.yaml"), Results.SHORT_SCENARIO);
    Files.writeString(
        user.resolve("curve.csv"), "DateTime,Players\n2025-05-01 23:59,30\n2025-05-02 00:01,90\n");
    String fleet =
        "fleet --config fleet.yaml --arrivals curve.csv --from 0:00 --pool 4 --scheme ndn --link"
            + " 3Mbps --p99-bound 5ms --out ";
    local(Stream.of((Object[]) (fleet + "fleet-local").split(" ", -1)));
    cluster.submit(user, Stream.of((Object[]) (fleet + "fleet-spark").split(" ", -1))).exitsWith(0);

    assertThat(user.resolve("fleet-spark/fleet.json")).content().contains("p99_ms", "bound_ms");
    assertThat(Results.contents(user.resolve("fleet-spark")))
        .isEqualTo(Results.contents(user.resolve("fleet-local")));
  }

  /** Each has over 100 tasks, whose results together are several times the limit. */
  @ParameterizedTest
  @CsvSource({
    "campaign, '', --matches 150",
    "fleet, fleet, --concurrent 3 --duration 2h --pool 2 --link 30kbps --set fleet.queue_ms=200"
        + " --set fleet.max_packets=1000000"
  })
  void resultsBeyondSparksLimitComeInSeveralJobs(String kind, String word, String flags)
      throws Exception {
    String rest = " --players 2 " + flags + " --out limited-" + kind;
    local(words(kind + rest + "-local"));
    cluster.submitWithResultLimit("128k", user, words(word + rest)).exitsWith(0);
    assertThat(Results.contents(user.resolve("limited-" + kind)))
        .isEqualTo(Results.contents(user.resolve("limited-" + kind + "-local")));
  }

  @Test
  void onlyACampaignSaysThatItResumes() throws Exception {
    String fleet = "fleet --players 2 --concurrent 3 --duration 1m --pool 2 --out failed-fleet";
    assertThat(cluster.submitWithResultLimit("100b", user, words(fleet)).exitsWith(1).err())
        .contains("the cluster failed", "a fleet starts anew")
        .doesNotContain("resume");
    assertThat(user.resolve("failed-fleet")).doesNotExist();

    String campaign = "--players 2 --matches 2 --force --out failed-campaign";
    assertThat(cluster.submitWithResultLimit("100b", user, words(campaign)).exitsWith(1).err())
        .contains("To resume", "without --force");
  }

  private static Stream<String> words(String line) {
    return Stream.of(line.strip().split(" ", -1));
  }

  @Test
  void aPluginThatThrowsOnAnExecutorIsNamed() throws Exception {
    PluginJar.build(
        user.resolve("faulty.jar"),
        Map.of(
            "Faulty",
            """
            import org.stormtrace.world.*;
            public class Faulty implements Behaviour {
              static class Lost extends RuntimeException {}
              public String name() { return "faulty"; }
              public Run start(Surroundings landed, long seed) { throw new Lost(); }
            }
            """));
    Jvm failed =
        cluster
            .submit(
                user,
                Stream.of(
                    "--plugin",
                    "faulty.jar",
                    "--behaviour",
                    "faulty",
                    "--matches",
                    1,
                    "--out",
                    "faulty"))
            .exitsWith(2);

    assertThat(failed.err())
        .containsPattern(
            "stormtrace: faulty.jar: the behaviour 'faulty' failed .*Lost \\(Faulty.java:5\\)");
    assertThat(user.resolve("faulty/summary.csv")).doesNotExist();
  }

  @Test
  void helpAndBadFlagsStartNoSpark() throws Exception {
    Jvm help = cluster.submit(user, Stream.of("--help")).exitsWith(0);
    assertThat(help.out()).contains("--sweep", "spark-submit --master");
    Jvm refused = cluster.submit(user, Stream.of("--matchs", 3, "--out", "bad")).exitsWith(2);
    assertThat(refused.err()).contains("--matchs", "--matches");
    assertThat(help.err() + refused.err()).doesNotContain("SparkContext");
    assertThat(user.resolve("bad")).doesNotExist();
  }

  @Test
  void aMalformedMasterIsRefusedBeforeAnythingIsWritten() throws Exception {
    Jvm refused = cluster.submit("local[two]", user, Stream.of("--out", "nowhere")).exitsWith(2);
    assertThat(refused.err()).contains("--master: 'local[two]'").doesNotContain("\tat ");
    assertThat(user.resolve("nowhere")).doesNotExist();
  }

  @Test
  void theJobJarAndTheClusterShareNoClass() throws IOException {
    Set<String> sparks = new HashSet<>();
    try (Stream<Path> jars = Files.list(Cluster.HOME.resolve("jars"))) {
      for (Path jar : jars.toList()) {
        sparks.addAll(classes(jar));
      }
    }
    assertThat(sparks.contains("org/apache/spark/SparkContext.class")).isTrue();
    assertThat(classes(Cluster.JOB_JAR))
        .contains("org/stormtrace/runner/Scenario.class")
        .filteredOn(name -> sparks.contains(name) || name.matches("org/(bytedeco|slf4j)/.*"))
        .isEmpty();
  }

  private static List<String> classes(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")).toList();
    }
  }

  private static Stream<?> flags(String out) {
    return Stream.of(
        "--plugin",
        System.getProperty("stormtrace.example"),
        "--config",
        "scenario.yaml",
        "--matches",
        MATCHES,
        "--out",
        out);
  }

  /** Runs the command as the cli module built it, with none of its libraries relocated. */
  private static Jvm local(Stream<?> words) throws IOException, InterruptedException {
    Path built = Path.of(System.getProperty("stormtrace.local"));
    String classPath = built.resolve("classes") + File.pathSeparator + built.resolve("lib/*");
    return Jvm.start(
            user,
            Map.of(),
            Stream.concat(Stream.of("-cp", classPath, "org.stormtrace.cli.Main"), words))
        .exitsWith(0);
  }

  /** One file of each kind that must be shipped, by paths that only the driver can follow. */
  private static void writeScenario() throws IOException, InterruptedException {
    StringBuilder walk = new StringBuilder("video_time,x_pos,y_pos\n");
    for (int row = 0; row < 60; row++) {
      for (int column = 0; column < 60; column++) {
        walk.append(
            String.format(
                Locale.ROOT, "0:%02d:%02d,%d,%d\n", row, column, 700 + 2 * column, 600 + 2 * row));
      }
    }
    Files.writeString(user.resolve("walk.csv"), walk);
    local(
        Stream.of("heatmap", "walk.csv", "--width-m", "2500", "--name", "field", "--out", "pack"));

    String measured = local(Stream.of("config", "measured")).out();
    String own = measured.replaceFirst("\"encounter_sd\": [\\d.]+", "\"encounter_sd\": 3");
    assertThat(own).isNotEqualTo(measured);
    Files.writeString(user.resolve("own.json"), own);

    local(Stream.of("background", "quake3", "--players", 2, "--duration", "20s", "--out", "quake"));
    local(Stream.of("fit", "hmm", "quake", "--out", "game.json"));

    Files.writeString(
        user.resolve("my net.gml"),
        "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ] edge [ source 0 target 1 ] ]");
    Files.writeString(
        user.resolve("scenario.yaml"),
        """
        seed: 11
        players: 12
        storm: {eyes: [{wait_s: 30, shrink_s: 30, diameter_share: 0}]}
        eliminations: {closed_mean_wait_s: 0.3}
        map: pack
        background: ["game.json:players=2"]
        behaviour: camper
        plugins: {camper: {sight_m: 40}}
        study: {network: {topology: my net.gml}, schemes: [all]}
        sweep:
          model: [paper, own.json]
        """);
  }
}
