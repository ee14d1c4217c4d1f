package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.experiment.engine.Engine;

/** Joins shards into the campaign that one process would have made. */
public final class Merge {
  private static final int MAX_NAMED = 20;

  private Merge() {}

  /**
   * Each path is a shard's folder, or a folder of them.
   *
   * @param plugins needed only if matches must be made to compare the shards of two releases
   */
  public static CampaignFile run(List<Path> paths, Path out, boolean force, Plugins plugins) {
    OutputFolder.checkFree(out, ResultKind.CAMPAIGN, force);
    List<Path> folders = paths.stream().flatMap(path -> find(path, out).stream()).toList();
    Summary first = Summary.read(folders.get(0));
    int count = first.shard().count();
    Map<Integer, Path> places = new HashMap<>();
    Map<Integer, Summary> finished = new TreeMap<>();
    List<ShardCheck.Part> parts = new ArrayList<>();
    for (Path folder : folders) {
      Summary part = Summary.read(folder);
      parts.add(new ShardCheck.Part(folder, part));
      ShardCheck.checkSettings(parts.get(parts.size() - 1), parts.get(0));
      Path twin = places.put(part.shard().remainder(), folder);
      if (twin != null && !ResultStore.identity(twin).equals(ResultStore.identity(folder))) {
        throw new BadInputException(
            folder + ": is shard " + part.shard().label() + ", and so is " + twin);
      }
      if (part.isWhole()) {
        finished.put(part.shard().remainder(), part);
      }
    }
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .mapToObj(index -> new Shard(index % count, count))
            .filter(shard -> !finished.containsKey(shard.remainder()))
            .map(
                shard ->
                    shard.label()
                        + (places.containsKey(shard.remainder())
                            ? " (unfinished in " + places.get(shard.remainder()) + ")"
                            : ""))
            .toList();
    if (!missing.isEmpty()) {
      throw new Refusal(
          paths.get(0)
              + ": missing shards: "
              + missing.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
              + (missing.size() > MAX_NAMED
                  ? " and " + (missing.size() - MAX_NAMED) + " more"
                  : ""),
          "run 'campaign' with %s for each, then merge again",
          Choice.SHARD);
    }
    ShardCheck.checkRows(parts, plugins, Engine.local(Runtime.getRuntime().availableProcessors()));
    Summary whole = join(first, List.copyOf(finished.values()));
    try (CampaignFolder folder = new CampaignFolder(out)) {
      // Another run may have been first.
      OutputFolder.checkFree(out, ResultKind.CAMPAIGN, force);
      folder.checkRoomFor(whole.outline());
      return folder.finish(whole);
    }
  }

  /**
   * Takes every shard, in the order of their remainders. The result has the oldest format version
   * among them, since only that one's columns are in all, and the settings of the oldest release.
   */
  static Summary join(Summary first, List<Summary> shards) {
    CampaignDefinition outline =
        Stream.concat(Stream.of(first), shards.stream())
            .map(Summary::outline)
            .min(
                Comparator.<CampaignDefinition>comparingInt(part -> part.format().version())
                    .thenComparing(part -> !part.hasFormerDefaults()))
            .orElseThrow();
    List<Iterator<double[]>> rows =
        shards.stream()
            .map(part -> part.rows().stream().map(outline.rowsFrom(part.outline())).iterator())
            .toList();
    RowProvenance origin =
        shards.stream()
            .map(part -> part.outline().origin())
            .reduce(RowProvenance::joinedWith)
            .orElseThrow();
    return new Summary(
        outline.from(origin),
        Shard.WHOLE,
        outline.jobs(Shard.WHOLE).stream()
            .map(job -> rows.get(job.match() % shards.size()).next())
            .toList());
  }

  private static List<Path> find(Path path, Path out) {
    Predicate<Path> isOut =
        folder -> ResultStore.identity(folder).equals(ResultStore.identity(out));
    if (!isOut.test(path) && ResultStore.has(path, ResultKind.CAMPAIGN)) {
      return List.of(path);
    }
    List<Path> found =
        ResultStore.inside(path, ResultKind.CAMPAIGN).stream().filter(isOut.negate()).toList();
    if (found.isEmpty()) {
      throw isOut.test(path)
          ? new Refusal(
              path + ": is where the merged campaign would go", "choose another %s", Choice.OUTPUT)
          : new BadInputException(
              path + ": holds no shard (a folder with " + CampaignFile.NAME + ")");
    }
    return found;
  }
}
