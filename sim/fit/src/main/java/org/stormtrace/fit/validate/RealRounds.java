package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.play.Half;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;

/**
 * The real rounds of a validation.
 *
 * @param source the first input, for messages
 * @param kept those of {@code half}, or all
 */
record RealRounds(Path source, List<Round> all, Optional<Half> half, List<Round> kept) {
  /** The rounds to score a team size against, and the two sets that give its noise floor. */
  record OfOneSize(int teamSize, List<Round> scored, List<Round> halfA, List<Round> halfB) {}

  static RealRounds read(List<Path> inputs, Optional<Half> half) {
    List<Round> all = Rounds.find(inputs).stream(MovementMeasures.IMAGE.imagePx()).toList();
    return new RealRounds(inputs.get(0), all, half, half.map(each -> each.of(all)).orElse(all));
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
    if (ofTeamSize(1).scored().isEmpty()) {
      throw new BadInputException(
          source
              + ": "
              + half.map(each -> "half " + Names.of(each) + " holds no solo rounds")
                  .orElse("holds only teams' rounds")
              + "; solo rounds are needed for solo matches");
    }
  }
}
