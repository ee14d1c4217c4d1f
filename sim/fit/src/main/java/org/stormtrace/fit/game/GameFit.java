package org.stormtrace.fit.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.fit.fights.OwnRule;
import org.stormtrace.fit.storm.StormFit;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.fit.whole.Snapshot;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Source;
import org.stormtrace.world.storm.StormSettings;

/**
 * Gives a model the storm and the fights of whole matches, and says where they come from.
 *
 * @param movement has the flight, the landing sites and walking, and their sources
 * @param map the one that the matches were played on; empty if they show too little ground
 * @param base gives what the matches do not show
 */
public record GameFit(
    MeasuredMovement movement,
    Optional<GameMap> map,
    HeatmapSettings image,
    MeasuredMovement base,
    String baseName) {
  /** Bounds the time that a fit takes. */
  private static final int MAX_LOBBY = 1000;

  /**
   * Where the matches cannot show a game, the model follows their rate of eliminations under {@code
   * closest-pair}, or else keeps the base's rule.
   */
  public OwnRule to(List<Round> rounds) {
    List<ObservedMatch> all = ObservedMatch.allOf(rounds, image);
    List<ObservedMatch> counted = all.stream().filter(match -> !match.left().isEmpty()).toList();
    Optional<StormFit> storm =
        StormFit.of(all, image.widthM(), base.storm().orElse(StormSettings.PAPER), baseName);
    if (!movement.listsAsFitted("eliminations.periods") || map.isEmpty()) {
      return withoutGame(storm, "it takes 10 eliminations in matches of at least 10 players");
    }
    if (counted.stream().anyMatch(match -> match.left().get(0) > MAX_LOBBY)) {
      return withoutGame(storm, "it takes matches of at most " + MAX_LOBBY + " players");
    }
    return storm.isPresent()
        ? new OwnRule(game(counted, storm.get()), "")
        : withoutGame(storm, "it takes matches that last until the first eye has closed");
  }

  /** An estimated storm is left out, since only trial matches can correct it. */
  private OwnRule withoutGame(Optional<StormFit> storm, String why) {
    Optional<StormFit> seen = storm.filter(fit -> !fit.isEstimate());
    MeasuredMovement model = seen.map(fit -> movement.withStorm(fit.storm())).orElse(movement);
    boolean hasOwnClock =
        movement.listsAsFitted("eliminations.periods")
            || (base.fights().isEmpty() && !movement.eliminations().periods().isEmpty());
    List<Source> sources = new ArrayList<>(movement.sources());
    sources.addAll(
        seen.map(StormFit::sources).orElse(List.of(Source.kept("storm", baseName + ": " + why))));
    if (hasOwnClock) {
      return new OwnRule(model.withSources(sources), why);
    }
    sources.add(Source.kept("fights", fightsName() + ": " + why));
    return new OwnRule(model.withFights(keptFights()).withSources(sources), why);
  }

  private MeasuredMovement game(List<ObservedMatch> matches, StormFit storm) {
    SortedMap<Integer, RealGame> bySize = new TreeMap<>();
    matches.stream()
        .collect(Collectors.groupingBy(ObservedMatch::teamSize))
        .forEach((size, own) -> bySize.put(size, RealGame.of(own, image.maxWalkMPerS())));
    RealGame main =
        Collections.max(bySize.values(), Comparator.comparingInt(real -> real.moments().matches()));
    GameCalibration calibration =
        new GameCalibration(movement, map.orElseThrow(), keptFights(), storm);
    TempoSearch own = calibration.fitGame(main);
    MeasuredMovement fitted =
        calibration.model(
            size ->
                size == main.teamSize()
                    ? own
                    : calibration.fitSize(own, bySize.getOrDefault(size, main), size));
    return fitted.withSources(sources(fitted, storm, bySize, main));
  }

  private List<Source> sources(
      MeasuredMovement fitted, StormFit storm, SortedMap<Integer, RealGame> bySize, RealGame main) {
    List<Source> sources = new ArrayList<>(movement.sources());
    String speeds = "the speeds over " + main.stretchS() + " s";
    if (!movement.listsAsFitted("walking")) {
      sources.add(Source.fitted("walking.run_m_per_s", speeds));
    }
    sources.addAll(storm.sources());
    boolean isGentler =
        IntStream.range(0, storm.storm().eyes().size())
            .anyMatch(
                eye ->
                    !storm
                        .storm()
                        .eyes()
                        .get(eye)
                        .damagePerS()
                        .equals(fitted.storm().orElseThrow().eyes().get(eye).damagePerS()));
    sources.add(
        isGentler
            ? Source.estimated(
                "storm.eyes.damage_per_s",
                "the usual damage, lowered where it would take more players than the matches lost")
            : Source.kept("storm.eyes.damage_per_s", "the usual damage: positions do not show it"));
    String games =
        bySize.values().stream()
            .map(
                real ->
                    Words.count(real.moments().matches(), "match")
                        + " of "
                        + real.lobby()
                        + " players with team size "
                        + real.teamSize())
            .collect(Collectors.joining(" and "));
    sources.add(Source.fitted("fights.phases.notice_per_s", "the players left in " + games));
    sources.add(Source.fitted("fights.phases.haste", speeds));
    Stream.of("fights.phases.gathering", "fights.landing_gathering")
        .forEach(
            key ->
                sources.add(
                    Source.fitted(
                        key, "the players within " + Numbers.text(Snapshot.NEIGHBOUR_M) + " m")));
    if (main.teamSize() > 1) {
      sources.add(
          Source.fitted(
              "fights.loner_share",
              "the mates within " + Numbers.text(Snapshot.NEIGHBOUR_M) + " m"));
    }
    long kills = main.moments().kills();
    sources.add(
        kills >= GameCalibration.MIN_KILLS
            ? Source.fitted("fights.approach", "the distances of " + kills + " kills")
            : Source.kept(
                "fights.approach",
                "%s: it takes %s kills from telemetry or a table of eliminations, and found %s"
                    .formatted(fightsName(), GameCalibration.MIN_KILLS, kills)));
    if (bySize.size() < FightModel.MAX_TEAM_SIZE) {
      sources.add(
          Source.estimated(
              "fights of other team sizes", "the assumption that they thin out and crowd alike"));
    }
    Stream.of("fights.fight_s", "fights.rest_s", "fights.skill_spread")
        .forEach(
            key ->
                sources.add(
                    Source.kept(
                        key, fightsName() + ": it takes rounds from videos that show kills")));
    return sources;
  }

  private FightModel keptFights() {
    return base.fights().orElseGet(Strategies::builtInFights);
  }

  private String fightsName() {
    return base.fights().isPresent() ? baseName : Model.MEASURED_NAME;
  }
}
