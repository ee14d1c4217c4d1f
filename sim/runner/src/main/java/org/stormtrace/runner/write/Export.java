package org.stormtrace.runner.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultLock;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.BundleWriter;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.ExcerptFolders;
import org.stormtrace.bundle.store.ExcerptWriter;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.parallel.Workers;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * Writes stored bundles in further formats, with the same bytes that the simulation would have
 * written. A bundle of an older format version is migrated to the newest. An excerpt gets a folder
 * of its own, and leaves its bundle as it is.
 */
public final class Export {
  private Export() {}

  /** The formats that were written, and either the bundles or the excerpts that now hold them. */
  public record Summary(
      List<Format> formats, List<String> bundles, List<ExcerptWriter.Written> excerpts) {}

  private record Job(
      Path bundle,
      Output output,
      Map<String, Object> changedSettings,
      Path target,
      boolean isExcerpt) {}

  /**
   * Nothing is written unless every bundle can be.
   *
   * @param flags {@code Documents.setting}s of {@code format}, and of keys under {@code pcap}
   * @param excerpt the packets to write. It has no effect unless a format holds packets.
   * @param out where excerpts, or new bundles of just those formats, go; null adds them to the
   *     stored ones
   */
  public static Summary run(
      List<Path> paths,
      List<Node> flags,
      Excerpt excerpt,
      @Nullable Path out,
      boolean force,
      int threads,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    List<Job> jobs = new ArrayList<>();
    Set<Path> targets = new HashSet<>();
    for (Path folder : Bundles.findAll(paths)) {
      Job job = plan(StoredBundle.open(folder), flags, excerpt, out, force);
      if (!targets.add(job.target())) {
        throw new BadInputException(
            "%s: another bundle has the same match number, and both would go to %s; export them one at a time"
                .formatted(folder, job.target()));
      }
      jobs.add(job);
    }
    Output asked = new Output(jobs.get(0).output().formats(), PcapSettings.DEFAULTS);
    new UnusedSettings(flags)
        .in(List.of(ScenarioWarnings.withCaptures(new SettingsUse(), asked)))
        .forEach(warnings);
    Overlap overlap = Overlap.given(jobs.size(), threads);
    SortedMap<Integer, ExcerptWriter.Written> excerpts = new ConcurrentSkipListMap<>();
    Workers.Job write =
        (number, own) -> {
          Job job = jobs.get(number);
          Path folder = job.bundle();
          if (job.isExcerpt()) {
            ExcerptWriter writer = new ExcerptWriter(job.output(), overlap, own);
            excerpts.put(
                number, writer.write(StoredBundle.open(folder), excerpt, job.target(), force));
            return;
          }
          if (out != null) {
            // Opened again, so that only the bundles being written are in memory.
            StoredBundle bundle = StoredBundle.open(folder);
            new BundleWriter(job.output(), overlap, own)
                .write(bundle, bundle.provenance(job.changedSettings()), job.target(), force);
            return;
          }
          try (ResultLock held =
              ResultLock.ofFolder(folder, () -> warnings.accept(ResultLock.waitingFor(folder)))) {
            // Another run may have changed the bundle since it was planned for.
            StoredBundle bundle = StoredBundle.open(folder);
            Job now = plan(bundle, flags, excerpt, null, force);
            new BundleWriter(now.output(), overlap, own)
                .add(bundle, bundle.provenance(now.changedSettings()));
          }
        };
    Workers.run(jobs.size(), threads, write, progress);
    List<String> bundles =
        jobs.stream().filter(job -> !job.isExcerpt()).map(job -> job.target().toString()).toList();
    return new Summary(asked.formats(), bundles, List.copyOf(excerpts.values()));
  }

  private static Job plan(
      StoredBundle bundle, List<Node> flags, Excerpt excerpt, @Nullable Path out, boolean force) {
    Settings stored = ScenarioLoader.bind(bundle.scenario());
    Settings asked = ScenarioLoader.bind(Node.merge(bundle.scenario(), flags));
    if (!excerpt.equals(Excerpt.WHOLE) && asked.format().stream().anyMatch(Format::holdsPackets)) {
      bundle.checkHasPackets();
      excerpt.checkAgainst(bundle.record(), bundle.folder().toString());
      Path target = ExcerptFolders.choose(bundle, excerpt, out, force);
      return new Job(bundle.folder(), asked.output(), Map.of(), target, true);
    }
    // A new bundle of a match with packets needs them for load.csv, whatever its formats.
    boolean hadPackets = stored.only() == Settings.Only.ALL;
    boolean usesPackets = out != null || asked.format().stream().anyMatch(Format::holdsPackets);
    if ((hadPackets && usesPackets) || !asked.format().stream().allMatch(Format::holdsMovement)) {
      bundle.checkHasPackets();
    }
    if (bundle.needsMigration()) {
      // The manifest is about to get a checksum, so its settings must be valid. The map is read
      // first, because its refusal names the damaged file.
      MapPack unused = bundle.mapPack();
      ScenarioLoader.checkLoads(bundle);
    }
    if (out != null) {
      Path target = out.resolve(Bundles.folderName(bundle.index()));
      if (ResultStore.identity(target).equals(ResultStore.identity(bundle.folder()))) {
        throw new Refusal(
            target + ": is the bundle itself", "leave out %s to add formats to it", Choice.OUTPUT);
      }
      OutputFolder.checkFreeForMatches(out);
      OutputFolder.checkFree(target, ResultKind.BUNDLE, force);
      return new Job(
          bundle.folder(), asked.output(), changedSettings(bundle, asked.output()), target, false);
    }
    for (Format format : asked.format()) {
      if (!force && stored.format().contains(format)) {
        throw new Refusal(
            bundle.folder() + ": already has " + Names.of(format),
            "write it again with %s",
            Choice.OVERWRITE);
      }
    }
    // The manifest must go on describing a capture that is not written again.
    PcapSettings pcap = asked.format().contains(Format.PCAP) ? asked.pcap() : stored.pcap();
    Set<Format> both = EnumSet.copyOf(stored.format());
    both.addAll(asked.format());
    Output added = new Output(asked.format(), pcap);
    if (bundle.needsMigration()) {
      bundle.checkMigratable(added);
    }
    Output all = new Output(List.copyOf(both), pcap);
    return new Job(bundle.folder(), added, changedSettings(bundle, all), bundle.folder(), false);
  }

  /** The settings that the new manifest replaces. The model gets its name in the newest version. */
  private static Map<String, Object> changedSettings(StoredBundle bundle, Output output) {
    String model = ModelNames.of(bundle).current(bundle.scenario().get("model").text());
    return Map.of("model", model, "format", output.formats(), "pcap", output.pcap());
  }
}
