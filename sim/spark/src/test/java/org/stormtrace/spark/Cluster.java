package org.stormtrace.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A standalone master and a worker of two cores on loopback, which have only Spark's jars. */
final class Cluster implements AutoCloseable {
  static final Path HOME = Path.of(System.getProperty("spark.home"));
  static final Path JOB_JAR = Path.of(System.getProperty("stormtrace.job"));

  private static final String LOOPBACK = "127.0.0.1";

  private final Deque<Jvm> daemons = new ArrayDeque<>();
  private final Path folder;
  private String url;

  /** Nothing runs until {@link #start}, so that a failed start can be closed too. */
  Cluster(Path folder) {
    this.folder = folder;
  }

  void start() throws Exception {
    Jvm master = daemon("master.Master");
    master.await(() -> master.err().contains("I have been elected leader"));
    url =
        Pattern.compile("spark://127\\.0\\.0\\.1:\\d+")
            .matcher(master.err())
            .results()
            .findFirst()
            .orElseThrow()
            .group();
    Jvm worker = daemon("worker.Worker", "--cores", 2, "--memory", "1g", "--work-dir", "work", url);
    worker.await(() -> worker.err().contains("Successfully registered with master"));
  }

  /** Starts the job jar through {@code SparkSubmit}, with {@code from} as working directory. */
  Jvm submit(Path from, Stream<?> flags) throws IOException {
    return submit(url, from, flags);
  }

  Jvm submit(String master, Path from, Stream<?> flags) throws IOException {
    return submit(master, "1g", from, flags);
  }

  Jvm submitWithResultLimit(String limit, Path from, Stream<?> flags) throws IOException {
    return submit(url, limit, from, flags);
  }

  private Jvm submit(String master, String resultLimit, Path from, Stream<?> flags)
      throws IOException {
    Stream<?> options =
        Stream.of(
                "spark.ui.enabled=false",
                "spark.driver.maxResultSize=" + resultLimit,
                "spark.driver.host=" + LOOPBACK,
                "spark.executor.extraJavaOptions=-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                // A common default of clusters, which the job must overrule.
                "spark.serializer=org.apache.spark.serializer.KryoSerializer")
            .flatMap(setting -> Stream.of("--conf", setting));
    return spark(
        from,
        "SparkSubmit",
        Stream.of(options, Stream.of("--master", master, JOB_JAR), flags).flatMap(words -> words));
  }

  /** What all executors so far have logged. */
  String executorLogs() throws IOException {
    StringBuilder logs = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder.resolve("work"))) {
      for (Path log : files.filter(file -> file.endsWith("stderr")).toList()) {
        logs.append(Files.readString(log));
      }
    }
    return logs.toString();
  }

  private Jvm daemon(String name, Object... flags) throws IOException {
    daemons.push(
        spark(
            folder,
            name,
            Stream.concat(
                Stream.of("--host", LOOPBACK, "--port", 0, "--webui-port", 0), Stream.of(flags))));
    return daemons.peek();
  }

  private Jvm spark(Path from, String name, Stream<?> flags) throws IOException {
    return Jvm.start(
        from,
        Map.of(
            "SPARK_HOME",
            HOME.toString(),
            "SPARK_SCALA_VERSION",
            "2.13",
            "SPARK_LOCAL_IP",
            LOOPBACK,
            "SPARK_LOCAL_HOSTNAME",
            LOOPBACK),
        Stream.concat(
            Stream.of(
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Dspark.master.rest.enabled=false",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                HOME.resolve("jars/*"),
                "org.apache.spark.deploy." + name),
            flags));
  }

  @Override
  public void close() {
    daemons.forEach(Jvm::close);
  }
}
