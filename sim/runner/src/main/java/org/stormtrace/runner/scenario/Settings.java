package org.stormtrace.runner.scenario;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** The settings of the matches in a scenario file. */
public record Settings(
    @About("Any whole number of 64 bits. Match k of a seed is always the same.") long seed,
    @About("How many matches to make, and the number of the first.") int matches,
    int firstMatch,
    @About("From 2 to 10000.") int players,
    @About("Players in a team, from 1 to 4. The last team may be short. [ours]") int teamSize,
    @About(
            "The model of movement and traffic: paper, measured, or a file from 'fit', relative to"
                + " this file.")
        String model,
    @About(
            "How players walk: {behaviour}, or a plug-in's name. With null it is the model's own."
                + " [ours]")
        Optional<String> behaviour,
    @About("'built-in', or the folder of a map pack, relative to this file.") String map,
    @About("Any of {formats}.") List<Format> format,
    @About("'movement' skips packets and all that is made from them; 'all' skips nothing.")
        Only only,
    @About(
            "Other games beside the match, as in [wow, \"quake3:players=8\"] or [{model: quake3,"
                + " players: 8}]. The models are {games}, or a fitted model's file; 'stormtrace"
                + " config MODEL' prints one's settings.")
        @UnusedIf("only='movement'")
        List<Object> background,
    @About(
            "'model': a model from whole matches has its own storm, which any key under storm"
                + " changes. A whole section of unchanged defaults changes nothing. 'scenario': the"
                + " storm below, whatever the model. [ours]")
        StormSource stormSource,
    StormSettings storm,
    MovementSettings movement,
    EliminationSettings eliminations,
    FightSettings fights,
    SpectatorSettings spectators,
    @UnusedIf("only='movement'") TrafficSettings traffic,
    @UnusedIf("only='movement'") PcapSettings pcap) {

  public static final String BUILT_IN_MAP = "built-in";
  public static final int MAX_MATCHES = 1_000_000;

  public static final Settings DEFAULTS =
      new Settings(
          1,
          1,
          0,
          100,
          1,
          "paper",
          Optional.empty(),
          BUILT_IN_MAP,
          List.of(Format.PARQUET),
          Only.ALL,
          List.of(),
          StormSource.MODEL,
          StormSettings.PAPER,
          MovementSettings.PAPER,
          EliminationSettings.PAPER,
          FightSettings.DEFAULTS,
          SpectatorSettings.STAY,
          TrafficSettings.PAPER,
          PcapSettings.DEFAULTS);

  public enum Only {
    ALL,
    MOVEMENT
  }

  public enum StormSource {
    MODEL,
    SCENARIO
  }

  public Settings {
    Check.range("first_match", firstMatch, 0, MAX_MATCHES - 1);
    Check.range("matches", matches, 1, MAX_MATCHES - firstMatch);
    Check.that(!model.isBlank(), "model", "is empty; give paper, measured or a file");
    behaviour = behaviour.flatMap(Plugins::spelling);
    Check.that(!map.isBlank(), "map", "is empty; give a folder or 'built-in'");
    Check.that(!format.isEmpty(), "format", "must name at least one format");
    // Order and repeats must not reach the manifest: a match is the same bytes however it was asked
    // for.
    format = List.copyOf(EnumSet.copyOf(format));
    Check.that(
        background.size() <= Background.MAX_SOURCES,
        "background",
        "may list at most " + Background.MAX_SOURCES + " sources");
    Rules unused = new Rules(players, teamSize, storm, movement, eliminations, fights, spectators);
  }

  /** The settings by key, as a result stores them: without the strategies that were not named. */
  Map<String, @Nullable Object> stored() {
    return named(this);
  }

  private static Map<String, @Nullable Object> named(Record section) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(section));
    keys.values().removeIf(Optional.empty()::equals);
    keys.replaceAll((key, value) -> value instanceof Record inner ? named(inner) : value);
    return keys;
  }

  Rules rules(Model played) {
    return new Rules(
        players,
        teamSize,
        StormChoice.of(this, played),
        movement,
        eliminations,
        fights,
        spectators);
  }

  public Output output() {
    return new Output(format, pcap);
  }
}
