package org.stormtrace.runner.write;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.bundle.store.BundleWriter;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.runner.parallel.Workers;
import org.stormtrace.runner.scenario.PlayedMatch;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.traffic.overlap.Overlap;

/** Makes all matches of a scenario and writes their bundles. */
public final class Simulation {
  private Simulation() {}

  /**
   * One written match. Bytes are payload.
   *
   * @param winner the last elimination's killer, who is of the winning team
   */
  public record MatchSummary(
      int match,
      String folder,
      int durationS,
      int winner,
      long packets,
      long upBytes,
      long downBytes,
      long backgroundPackets,
      int winningTeam) {}

  /** A whole run. {@code otherBundles} counts bundles of earlier runs that remain in the folder. */
  public record Summary(
      long seed,
      int players,
      int teamSize,
      String model,
      String map,
      String out,
      int otherBundles,
      List<MatchSummary> matches) {}

  /** Nothing is written if any match's folder is taken. After a failure, finished matches stay. */
  public static Summary run(
      ResolvedScenario scenario, Path out, boolean force, int threads, DoubleConsumer progress) {
    Settings settings = scenario.settings();
    IntFunction<Path> folderOf =
        number -> out.resolve(Bundles.folderName(settings.firstMatch() + number));
    OutputFolder.checkFreeForMatches(out);
    for (int number = 0; number < settings.matches(); number++) {
      checkFree(folderOf.apply(number), force);
    }
    MatchSummary[] matches = new MatchSummary[settings.matches()];
    Overlap overlap = Overlap.given(matches.length, threads);
    Workers.Job write =
        (number, own) -> {
          PlayedMatch match = scenario.simulate(settings.firstMatch() + number);
          Path folder = folderOf.apply(number);
          BundleWriter.Totals totals = match.write(folder, force, overlap, own);
          matches[number] =
              new MatchSummary(
                  match.index(),
                  folder.toString(),
                  match.record().durationS(),
                  match.record().winner(),
                  totals.packets(),
                  totals.upBytes(),
                  totals.downBytes(),
                  totals.backgroundPackets(),
                  match.record().team(match.record().winner()));
        };
    Workers.run(matches.length, threads, write, progress);
    int others = Math.max(0, ResultStore.inside(out, ResultKind.BUNDLE).size() - matches.length);
    return new Summary(
        settings.seed(),
        settings.players(),
        settings.teamSize(),
        settings.model(),
        scenario.map().name(),
        out.toString(),
        others,
        List.of(matches));
  }

  private static void checkFree(Path folder, boolean force) {
    OutputFolder.checkFree(folder, ResultKind.BUNDLE, force);
    String[] entries = folder.toFile().list((parent, name) -> !name.startsWith("."));
    if (!force && entries != null && entries.length > 0) {
      throw new Refusal(
          folder + ": is not empty",
          "choose another %s, or write beside its files with %s",
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
  }
}
