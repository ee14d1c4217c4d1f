package org.stormtrace.mapdata.rounds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.positions.PubgMap;

/**
 * A first look at rounds, which settles their scale before any is used.
 *
 * @param matches empty for rounds from videos
 * @param warnings whole sentences
 */
public record Survey(Scale scale, Optional<WholeMatches> matches, List<String> warnings) {
  /**
   * What the files of whole matches hold. Positions are counted at one a second at most.
   *
   * @param spacingS that of the match whose positions are farthest apart in time
   * @param teamSizes those that the files show
   * @param withoutTeams the matches whose files name no teams
   * @param offMap those of {@code ground} that lie beyond the map's edges
   */
  public record WholeMatches(
      int matches,
      int players,
      Optional<String> map,
      double spacingS,
      List<Integer> teamSizes,
      int withoutTeams,
      long lobby,
      long bus,
      long air,
      long ground,
      long vehicle,
      long dead,
      long offMap) {}

  public static Survey of(Rounds rounds, GivenSettings given) {
    return rounds.areWholeMatches() ? ofMatches(rounds, given) : ofTraces(rounds, given);
  }

  private static Survey ofTraces(Rounds rounds, GivenSettings given) {
    List<TraceImage> images = rounds.images();
    List<TraceImage> others = images.stream().filter(image -> !image.isOf2018()).toList();
    Scale scale =
        others.isEmpty()
            ? Scale.of2018(given)
            : others.size() < images.size()
                ? Scale.ofMixedImages(given)
                : Scale.ofImage(
                    given, others.stream().mapToDouble(TraceImage::sidePx).max().orElseThrow());
    List<String> warnings = new ArrayList<>();
    if (!others.isEmpty() && images.size() > 1) {
      warnings.add(
          "the rounds were read against "
              + images.size()
              + " different map images, which are taken to show the same area.");
    }
    return new Survey(scale, Optional.empty(), warnings);
  }

  private static Survey ofMatches(Rounds rounds, GivenSettings given) {
    List<String> warnings = new ArrayList<>(rounds.passedOver());
    MatchTally tally = new MatchTally();
    Matches.read(rounds.positionFiles(), given.values(), warnings::add)
        .forEach(
            match -> {
              tally.add(match);
              warnings.addAll(match.warnings());
            });
    tally.spacingWarning().ifPresent(warnings::add);
    Scale scale = Scale.ofPositions(given, tally.map(), tally.reachM());
    double widthM = scale.settings().widthM();
    long beyond = tally.beyond(widthM);
    if (2 * beyond > tally.onGround()) {
      throw new Refusal(
          rounds.positionFiles().get(0).path()
              + ": "
              + beyond
              + " of "
              + tally.onGround()
              + " positions on the ground lie off a map that is "
              + Numbers.text(widthM)
              + " m wide",
          "positions must be metres from the map's north-west corner, and %s must be its width",
          Choice.MAP_WIDTH);
    }
    Optional<PubgMap> other = tally.map().filter(map -> Math.abs(map.widthM() - widthM) > 0);
    other.ifPresent(
        map ->
            warnings.add(
                "the telemetry is of "
                    + map.name()
                    + ", which is "
                    + Numbers.text(map.widthM())
                    + " m wide, but the given "
                    + Numbers.text(widthM)
                    + " m apply."));
    return new Survey(
        scale, Optional.of(tally.summary(widthM)), warnings.stream().distinct().toList());
  }
}
