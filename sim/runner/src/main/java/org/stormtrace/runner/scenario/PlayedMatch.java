package org.stormtrace.runner.scenario;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.store.BundleWriter;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.Provenance;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.Encounters;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/** A finished battle, whose packets are made on demand. Immutable. */
public final class PlayedMatch implements MatchTrace {
  private final ResolvedScenario scenario;
  private final Settings settings;
  private final int index;
  private final Seeds seeds;
  private final MatchRecord record;

  PlayedMatch(ResolvedScenario scenario, int index) {
    this.scenario = scenario;
    this.settings = scenario.settings();
    this.index = index;
    this.seeds = scenario.seeds(index);
    try {
      this.record = scenario.battle(index).play();
    } catch (PluginException e) {
      throw e.inMatch(settings.seed(), index);
    }
  }

  @Override
  public long seed() {
    return settings.seed();
  }

  @Override
  public int index() {
    return index;
  }

  /** Storm, movement, eliminations, and who watches whom. */
  @Override
  public MatchRecord record() {
    return record;
  }

  @Override
  public boolean hasPackets() {
    return settings.only() == Settings.Only.ALL;
  }

  /** Streams all packets in time order, on this thread, holding one second of them at a time. */
  @Override
  public void packets(PacketSink sink) {
    try {
      TrafficModel traffic = scenario.strategies().traffic();
      MatchTraffic.generate(
          record, traffic, settings.traffic().encounterS(), seeds.child("traffic"), sink);
    } catch (PluginException e) {
      throw e.inMatch(settings.seed(), index);
    }
  }

  @Override
  public List<Fight> encounters() {
    return Encounters.in(record, scenario.settings().traffic().encounterS());
  }

  @Override
  public OptionalDouble tickHz() {
    return scenario.tickHz();
  }

  @Override
  public Background background() {
    return hasPackets()
        ? Background.mix(
            scenario.sources().stream().map(ChosenSource::source).toList(),
            seeds.child("background").value(),
            record.durationS() * 1_000_000L)
        : Background.none();
  }

  /**
   * Writes the match in the scenario's formats, as a new bundle inside {@code out}, and gives its
   * folder.
   */
  public Path write(Path out) {
    Path folder = out.resolve(Bundles.folderName(index));
    write(folder, false, Overlap.NONE, share -> {});
    return folder;
  }

  public BundleWriter.Totals write(
      Path folder, boolean force, Overlap overlap, DoubleConsumer progress) {
    Check.that(
        scenario.sources().isEmpty()
            || !hasPackets()
            || settings.format().stream().anyMatch(Format::holdsBackground),
        "format",
        "none of these formats can hold the background traffic; add one of "
            + String.join(", ", Format.namesHoldingBackground()));
    return new BundleWriter(settings.output(), overlap, progress)
        .write(this, provenance(), folder, force);
  }

  /** What the match's manifest would say of its origin. */
  public Provenance provenance() {
    Map<String, Object> own = new HashMap<>(Map.of("matches", 1, "first_match", index));
    own.put("storm", scenario.strategies().world().storm());
    own.put("model", scenario.model().storedName());
    own.put("map", Bundles.carries(scenario.map()) ? Bundles.MAP_FOLDER : Settings.BUILT_IN_MAP);
    own.put("background", scenario.sources().stream().map(ChosenSource::resolved).toList());
    Map<String, @Nullable Object> stored = scenario.stored(own, scenario.stamps());
    return new Provenance(
        Product.VERSION, stored, scenario.map(), scenario.model().storedFiles(), scenario.stamps());
  }
}
