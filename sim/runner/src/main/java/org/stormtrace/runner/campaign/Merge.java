package org.stormtrace.runner.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.bundle.store.Bundles;

/** Joins shards into the campaign that one process would have made. */
public final class Merge {
  private static final int MAX_NAMED = 20;

  private Merge() {}

  /** Each path is a shard's folder, or a folder of them. */
  public static CampaignFile run(List<Path> paths, Path out, boolean force) {
    OutputFolder.checkFree(out, CampaignFile.NAME, force);
    List<Path> folders = paths.stream().flatMap(path -> find(path, out).stream()).toList();
    Summary first = Summary.read(folders.get(0));
    int count = first.shard().count();
    Map<Integer, Path> places = new HashMap<>();
    Map<Integer, Iterator<double[]>> rows = new HashMap<>();
    for (Path folder : folders) {
      Summary part = Summary.read(folder);
      checkBelongs(folder, part, folders.get(0), first);
      Path twin = places.put(part.shard().remainder(), folder);
      if (twin != null && !Bundles.identity(twin).equals(Bundles.identity(folder))) {
        throw new BadInputException(
            folder + ": is shard " + part.shard().label() + ", and so is " + twin);
      }
      if (part.isWhole()) {
        rows.put(part.shard().remainder(), part.rows().iterator());
      }
    }
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .mapToObj(index -> new Shard(index % count, count))
            .filter(shard -> !rows.containsKey(shard.remainder()))
            .map(
                shard ->
                    shard.label()
                        + (places.containsKey(shard.remainder())
                            ? " (unfinished in " + places.get(shard.remainder()) + ")"
                            : ""))
            .toList();
    if (!missing.isEmpty()) {
      throw new BadInputException(
          paths.get(0)
              + ": missing shards: "
              + missing.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
              + (missing.size() > MAX_NAMED ? " and " + (missing.size() - MAX_NAMED) + " more" : "")
              + "; run 'campaign --shard' for each, then merge again");
    }
    Summary whole =
        new Summary(
            first.plan(),
            Shard.WHOLE,
            first.plan().jobs(Shard.WHOLE).stream()
                .map(job -> Objects.requireNonNull(rows.get(job.match() % count)).next())
                .toList());
    try (CampaignFolder folder = new CampaignFolder(out)) {
      folder.clear(whole.plan());
      folder.begin(whole);
      return folder.finish(whole);
    }
  }

  private static void checkBelongs(Path folder, Summary part, Path firstFolder, Summary first) {
    Optional<String> difference =
        part.shard().count() != first.shard().count()
            ? Optional.of("the number of shards")
            : part.plan().matches() != first.plan().matches()
                ? Optional.of("the number of matches")
                : part.plan().differenceFrom(first.plan());
    if (difference.isPresent()) {
      throw new BadInputException(
          folder
              + ": is of another campaign than "
              + firstFolder
              + ", which differs in "
              + difference.get());
    }
  }

  private static List<Path> find(Path path, Path out) {
    Predicate<Path> isOut = folder -> Bundles.identity(folder).equals(Bundles.identity(out));
    if (!isOut.test(path) && Files.exists(path.resolve(CampaignFile.NAME))) {
      return List.of(path);
    }
    try (Stream<Path> entries = Files.list(path)) {
      List<Path> found =
          entries
              .filter(entry -> Files.exists(entry.resolve(CampaignFile.NAME)) && !isOut.test(entry))
              .sorted()
              .toList();
      if (found.isEmpty()) {
        throw new BadInputException(
            path
                + (isOut.test(path)
                    ? ": is also --out; choose another"
                    : ": holds no shard (a folder with " + CampaignFile.NAME + ")"));
      }
      return found;
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }
}
