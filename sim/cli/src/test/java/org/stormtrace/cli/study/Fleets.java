package org.stormtrace.cli.study;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;

/** Runs fleets of short matches in a folder. */
record Fleets(Path folder) {
  Path scenario() throws IOException {
    return Files.writeString(
        folder.resolve("short.yaml"), Results.SHORT_SCENARIO.replaceFirst("format: .*\n", ""));
  }

  /** {@code flags} are words with spaces between them, and {@code more} are taken whole. */
  Cli run(String out, String flags, Object... more) throws IOException {
    Cli run =
        Cli.run(
            Stream.of(
                    Stream.<Object>of(
                        "fleet", "--config", scenario(), "--out", folder.resolve(out)),
                    Stream.<Object>of((Object[]) flags.split(" ", -1)),
                    Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    // The short scenario's storm always gets this warning.
    return new Cli(
        run.status(),
        run.out(),
        run.err().replaceFirst("Warning: the storm is out of step.*\n", ""));
  }

  JsonNode results(String out) throws IOException {
    return new ObjectMapper()
        .readTree(folder.resolve(out).resolve("fleet.json").toFile())
        .get("results");
  }

  /** A table's name in SQL. */
  String table(String path) {
    return DuckDb.quote(folder.resolve(path));
  }
}
