package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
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
   * Each path is a shard's folder, or a folder of them. The shards are only read.
   *
   * @param plugins needed only if the matches of an earlier release must be made again
   */
  public static CampaignFile run(
      List<Path> paths,
      Path out,
      boolean force,
      Plugins plugins,
      Consumer<String> notes,
      DoubleConsumer progress) {
    OutputFolder.checkFree(out, ResultKind.CAMPAIGN, force);
    Engine engine = Engine.local(Runtime.getRuntime().availableProcessors());
    List<Migration> found =
        paths.stream()
            .flatMap(path -> find(path, out).stream())
            .map(folder -> new Migration(folder, Summary.read(folder), plugins, engine))
            .toList();
    // The merged campaign takes the settings of this shard, with any former defaults.
    Migration reference =
        largest(found, CampaignDefinition::mayHaveFormerDefaults).orElse(found.get(0));
    found.forEach(shard -> ShardCheck.checkSettings(shard, reference));
    List<Migration> shards = completeSet(found, paths.get(0));
    ShardCheck.checkDefaults(shards, reference);
    CampaignDefinition merged = definition(shards, reference);
    if (merged.origin().isThisRelease()) {
      largest(shards, shard -> shard.hasNewestColumns() && !shard.origin().isThisRelease())
          .ifPresent(Migration::checkSample);
      shards.forEach(shard -> shard.checkFragments(notes));
    }
    try (CampaignFolder folder = new CampaignFolder(out)) {
      // Another run may have been first.
      OutputFolder.checkFree(out, ResultKind.CAMPAIGN, force);
      folder.checkRoomFor(merged);
      List<Iterator<double[]>> rows = new ArrayList<>();
      for (Migration shard : shards) {
        int done = rows.size();
        DoubleConsumer ofShard = own -> progress.accept((done + own) / shards.size());
        rows.add(shard.rows(folder, notes, ofShard).iterator());
      }
      List<double[]> joined =
          merged.jobs(Shard.WHOLE).stream()
              .map(job -> rows.get(job.match() % shards.size()).next())
              .toList();
      return folder.finish(new Summary(merged, Shard.WHOLE, joined), List.of());
    }
  }

  private static Optional<Migration> largest(
      List<Migration> shards, Predicate<CampaignDefinition> which) {
    return shards.stream()
        .filter(shard -> which.test(shard.definition()))
        .max(Comparator.comparingInt(shard -> shard.stored().rows().size()));
  }

  /** The shards in the order of their remainders. Refuses one that is missing or given twice. */
  private static List<Migration> completeSet(List<Migration> found, Path place) {
    Map<Integer, Migration> shards = new TreeMap<>();
    for (Migration part : found) {
      Shard shard = part.stored().shard();
      Migration twin = shards.put(shard.remainder(), part);
      if (twin != null
          && !ResultStore.identity(twin.folder()).equals(ResultStore.identity(part.folder()))) {
        throw new BadInputException(
            part.folder() + ": is shard " + shard.label() + ", and so is " + twin.folder());
      }
    }
    int count = found.get(0).stored().shard().count();
    List<String> missing = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      Migration part = shards.get(number % count);
      if (part == null || !part.stored().isWhole()) {
        String label = new Shard(number % count, count).label();
        missing.add(part == null ? label : label + " (unfinished in " + part.folder() + ")");
      }
    }
    if (!missing.isEmpty()) {
      String named = String.join(", ", missing.stream().limit(MAX_NAMED).toList());
      int more = missing.size() - MAX_NAMED;
      throw new Refusal(
          place + ": missing shards: " + named + (more > 0 ? " and " + more + " more" : ""),
          "run 'campaign' with %s for each, then merge again",
          Choice.SHARD);
    }
    return List.copyOf(shards.values());
  }

  /**
   * Rows that are all of one release and are all kept stay that release's, so that they are checked
   * when the merged campaign is extended.
   */
  private static CampaignDefinition definition(List<Migration> shards, Migration reference) {
    CampaignDefinition stored = reference.definition();
    List<CampaignDefinition> parts = shards.stream().map(Migration::definition).toList();
    String release = stored.origin().release();
    boolean keepsRelease =
        parts.stream()
            .allMatch(part -> part.hasNewestColumns() && part.origin().release().equals(release));
    RowProvenance origin = new RowProvenance(keepsRelease ? release : Product.VERSION, List.of());
    for (CampaignDefinition part : parts) {
      origin = origin.and((keepsRelease ? part.origin() : part.origin().migrated()).warnings());
    }
    if (stored.hasNewestColumns()) {
      return CampaignDefinition.of(stored.stored().renamed(), stored.plugins(), stored.inputs())
          .from(origin);
    }
    CampaignPlan plan = reference.plan();
    return plan.definition().from(origin.and(plan.storedWarnings()));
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
