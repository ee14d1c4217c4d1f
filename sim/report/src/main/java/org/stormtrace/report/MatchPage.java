package org.stormtrace.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Shell;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Standing;
import org.stormtrace.world.Track;

/** The content of one match's page. */
record MatchPage(
    int index,
    MapView map,
    List<Eye> eyes,
    List<Circle> shrinksFrom,
    List<Steps> tracks,
    List<Standing> standings,
    List<Elimination> eliminations,
    List<Fight> fights,
    List<Knockdown> knockdowns,
    List<Spectating> spectating,
    List<Integer> alive,
    int selected,
    @Nullable TrafficView traffic) {
  /**
   * A track in decimetres. Each second's step from the one before packs far smaller than its
   * position.
   */
  @SuppressWarnings("ArrayRecordComponent") // Only ever written out.
  record Steps(long[] stepsXDm, long[] stepsYDm, long jumpS, long landS) {
    static Steps of(Track track) {
      return new Steps(
          steps(track, track::xMm),
          steps(track, track::yMm),
          secondsBefore(track, Mode.AIR),
          secondsBefore(track, Mode.GROUND));
    }

    private static long[] steps(Track track, IntUnaryOperator mm) {
      IntUnaryOperator dm =
          second -> second < 0 ? 0 : Math.floorDiv(mm.applyAsInt(second) + 50, 100);
      return IntStream.rangeClosed(0, track.lastSecond())
          .mapToLong(second -> dm.applyAsInt(second) - dm.applyAsInt(second - 1))
          .toArray();
    }

    private static long secondsBefore(Track track, Mode mode) {
      return IntStream.rangeClosed(0, track.lastSecond())
          .takeWhile(second -> track.mode(second).compareTo(mode) < 0)
          .count();
    }
  }

  /** A player who both plays and watches for a while. */
  static int firstSelected(MatchRecord match) {
    return match.eliminations().get(match.eliminations().size() / 2).victim();
  }

  private static String winners(MatchRecord match) {
    if (match.teamSize() == 1) {
      return "player " + match.winner();
    }
    int team = match.team(match.winner());
    List<String> members =
        IntStream.range(0, match.players())
            .filter(player -> match.team(player) == team)
            .mapToObj(Integer::toString)
            .toList();
    return "team %s (%s %s)"
        .formatted(team, members.size() == 1 ? "player" : "players", String.join(", ", members));
  }

  static Page of(StoredBundle bundle) {
    Settings unused = ScenarioLoader.bind(bundle.scenario());
    MatchRecord match = bundle.record();
    MapPack pack = bundle.mapPack();
    Recipe recipe = Recipes.of(bundle);
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Seed", Long.toString(bundle.seed()));
    facts.put("Model", recipe.model());
    facts.put("Players", Integer.toString(match.players()));
    if (match.teamSize() > 1) {
      facts.put("Team size", Integer.toString(match.teamSize()));
    }
    facts.put("Map", pack.name());
    facts.put("Length", match.durationS() + " s");
    facts.put("Winner", winners(match));
    return new Page(
        "Simulated match " + bundle.index(),
        facts,
        List.of(),
        bundle.plugins(),
        List.of(
            recipe.command("again"),
            Shell.command("report", "again/" + Bundles.folderName(bundle.index()))),
        "Made by stormtrace " + bundle.productVersion() + ".",
        "match",
        new MatchPage(
            bundle.index(),
            MapView.of(pack.map()),
            match.eyes(),
            match.eyes().stream().map(match::shrinksFrom).toList(),
            match.tracks().stream().map(Steps::of).toList(),
            match.standings(),
            match.eliminations(),
            match.fights(),
            match.knockdowns(),
            match.spectating(),
            IntStream.of(match.aliveBySecond()).boxed().toList(),
            firstSelected(match),
            bundle.hasPackets() ? TrafficView.of(bundle) : null));
  }
}
