package org.stormtrace.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the everyday commands on a tiny match. The launcher makes Java record the classes that these
 * commands load in a class-data archive, which speeds up later starts.
 */
public final class ClassDataTrainingRun {
  private static final List<String> COMMANDS =
      List.of(
          "simulate --players 3 --format parquet,csv --out @paper",
          "simulate --players 3 --model measured --background quake3:players=2 --out @measured",
          "export @paper --format fortnitetraces,pcap",
          "study @measured --latency --set network.access_bps=9Mbps --out @study",
          "report @paper",
          "report @study",
          "campaign --players 3 --matches 2 --out @campaign",
          "verify @paper");

  private ClassDataTrainingRun() {}

  /** Takes the folder to work in. */
  public static void main(String[] args) {
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    System.exit(run(Path.of(args[0]), err));
  }

  /** Gives the status of the first command that fails, or 0. */
  static int run(Path folder, PrintWriter err) {
    for (String command : COMMANDS) {
      String[] words =
          Stream.of(command.split(" ", -1))
              .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
              .map(Object::toString)
              .toArray(String[]::new);
      int status = Main.run(new PrintWriter(Writer.nullWriter()), err, words);
      if (status != 0) {
        return status;
      }
    }
    return 0;
  }
}
