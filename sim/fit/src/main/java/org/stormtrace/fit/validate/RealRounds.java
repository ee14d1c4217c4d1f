package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.play.Half;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * The real rounds of a validation.
 *
 * <p>A single whole match gets its noise floor from every second player. That floor is too low,
 * because the players share a bus and a storm.
 *
 * @param source the first input, for messages
 * @param kept those of {@code half}, or all
 */
record RealRounds(
    Path source, HeatmapSettings image, List<Round> all, Optional<Half> half, List<Round> kept) {
  static final int MIN_TEAM_ROUNDS = 10;

  /** The rounds to score a team size against, and the two sets that give its noise floor. */
  record OfOneSize(int teamSize, List<Round> scored, List<Round> halfA, List<Round> halfB) {
    boolean areWhole() {
      return scored.stream().anyMatch(round -> round.whole().isPresent());
    }
  }

  static RealRounds of(Path source, List<Round> all, HeatmapSettings image, Optional<Half> half) {
    return new RealRounds(source, image, all, half, half.map(each -> each.of(all)).orElse(all));
  }

  boolean areWhole() {
    return all.stream().anyMatch(round -> round.whole().isPresent());
  }

  /**
   * The size of the real teams against which the movement of generated ones is scored. Rounds from
   * videos score only matches of their own size. Whole matches are scarce, so any may stand in for
   * another size.
   */
  OptionalInt sizeForMovement(int teamSize) {
    if (!areWhole()) {
      return teamSize == 1 || ofTeamSize(teamSize).scored().size() >= MIN_TEAM_ROUNDS
          ? OptionalInt.of(teamSize)
          : OptionalInt.empty();
    }
    int[] sizes = kept.stream().mapToInt(round -> Math.max(1, round.groupSize())).toArray();
    return IntStream.of(sizes).anyMatch(size -> size == teamSize)
        ? OptionalInt.of(teamSize)
        : IntStream.of(sizes).min();
  }

  OfOneSize ofTeamSize(int teamSize) {
    List<Round> rounds = RoundChoice.ofTeamSize(all, teamSize);
    Set<String> keptVideos = kept.stream().map(Round::video).collect(Collectors.toSet());
    Predicate<Round> inA = inFirstHalf(rounds);
    return new OfOneSize(
        teamSize,
        rounds.stream().filter(round -> keptVideos.contains(round.video())).toList(),
        rounds.stream().filter(inA).toList(),
        rounds.stream().filter(inA.negate()).toList());
  }

  private Predicate<Round> inFirstHalf(List<Round> rounds) {
    if (half.isPresent() || rounds.stream().map(Round::video).distinct().count() > 1) {
      Set<String> videos = Half.A.videosAmong(all);
      return round -> videos.contains(round.video());
    }
    // A single video still gives a noise floor, from every second round.
    List<String> names = rounds.stream().map(Round::name).distinct().sorted().toList();
    return round -> Collections.binarySearch(names, round.name()) % 2 == 0;
  }

  void checkHasSolo() {
    if (!areWhole() && ofTeamSize(1).scored().isEmpty()) {
      throw new BadInputException(
          source
              + ": "
              + half.map(each -> "half " + Names.of(each) + " holds no solo rounds")
                  .orElse("holds only teams' rounds")
              + "; solo rounds are needed for solo matches");
    }
  }
}
