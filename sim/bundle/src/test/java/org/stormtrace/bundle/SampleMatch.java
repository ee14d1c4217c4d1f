package org.stormtrace.bundle;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.BackgroundWriter;
import org.stormtrace.bundle.store.BundleWriter;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.bundle.store.Provenance;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.discovery.Hl2Discovery;
import org.stormtrace.traffic.background.halo2.Halo2;
import org.stormtrace.traffic.background.shooter.Shooter;
import org.stormtrace.traffic.background.wow.Wow;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** A match of the paper's model on the built-in map, to write and to read back. */
public record SampleMatch(
    long seed,
    int index,
    MatchRecord record,
    @Nullable TrafficSettings traffic,
    List<BackgroundSource> sources)
    implements Trace {

  /** Six players and about two minutes. */
  public static SampleMatch brief() {
    return play(
        7,
        0,
        rules(
            6,
            "storm: {eyes: [{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]}, eliminations:"
                + " {closed_mean_wait_s: 0.3}"));
  }

  /** The paper's rules, but for some settings, given as YAML on one line. */
  public static Rules rules(int players, String changes) {
    return Binder.overlay(
        Documents.parse("rules.yaml", "{" + changes + "}"),
        new Rules(
            players,
            1,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            SpectatorSettings.STAY));
  }

  public static SampleMatch play(long seed, int index, Rules rules) {
    MatchRecord record =
        new PaperWorld()
            .setup(rules, MapPack.builtIn().map())
            .play(new Seeds(seed).child(index).child("world"));
    return new SampleMatch(seed, index, record, TrafficSettings.PAPER, List.of());
  }

  /** With other settings of traffic, given as YAML. */
  public SampleMatch withTraffic(String changes) {
    TrafficSettings changed =
        Binder.overlay(Documents.parse("traffic.yaml", changes), TrafficSettings.PAPER);
    return new SampleMatch(seed, index, record, changed, sources);
  }

  public SampleMatch withoutPackets() {
    return new SampleMatch(seed, index, record, null, List.of());
  }

  /** Beside a small instance of each built-in game. */
  public SampleMatch withEveryGame() {
    return new SampleMatch(
        seed,
        index,
        record,
        traffic,
        List.of(
            Halo2.PAPER,
            wow(30),
            Hl2Discovery.PAPER,
            Shooter.COUNTER_STRIKE,
            Binder.with(Shooter.QUAKE3, Map.of("players", OptionalInt.of(3)))));
  }

  public static Wow wow(int players) {
    return Binder.overlay(
        Documents.setting("test", "players", Integer.toString(players)), Wow.PAPER);
  }

  /** Writes a background run of one source into {@code folder}. */
  public static Path writeAlone(
      BackgroundSource source,
      long seed,
      int durationS,
      Format format,
      PcapSettings pcap,
      Path folder) {
    BackgroundWriter.write(
        Background.mix(List.of(source), seed, durationS * 1_000_000L),
        new BackgroundWriter.Recipe(seed, durationS, source, List.of(format), pcap),
        folder,
        false,
        Overlap.NONE,
        share -> {});
    return folder;
  }

  /** Writes a bundle inside {@code parent}, and gives its folder. */
  public Path write(Path parent, Format... formats) {
    return write(parent, PcapSettings.DEFAULTS, formats);
  }

  public Path write(Path parent, PcapSettings pcap, Format... formats) {
    Map<String, @Nullable Object> scenario = new TreeMap<>();
    scenario.putAll(Map.of("seed", seed, "first_match", index, "players", record.players()));
    scenario.put("team_size", record.teamSize());
    Path folder = parent.resolve(Bundles.folderName(index));
    new BundleWriter(new Output(List.of(formats), pcap), Overlap.NONE, share -> {})
        .write(
            this,
            new Provenance(Product.VERSION, scenario, MapPack.builtIn(), Map.of(), List.of()),
            folder,
            false);
    return folder;
  }

  @Override
  public boolean hasPackets() {
    return traffic != null;
  }

  @Override
  public void packets(PacketSink sink) {
    TrafficSettings settings = Objects.requireNonNull(traffic);
    MatchTraffic.generate(
        record, new PaperTraffic(settings), settings.encounterS(), seeds("traffic"), sink);
  }

  @Override
  public Background background() {
    return Background.mix(sources, seeds("background").value(), record.durationS() * 1_000_000L);
  }

  private Seeds seeds(String purpose) {
    return new Seeds(seed).child(index).child(purpose);
  }
}
