package org.stormtrace.fit.play;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.rounds.Round;

/**
 * One of two sets of whole videos, so that a model can be fitted on one and scored on the other.
 * The videos with solo rounds are sorted by name, the others follow by name, and all are dealt in
 * turn to A and B. The halves thus depend on which rounds are given, but not on their order.
 */
public enum Half {
  A,
  B;

  /** The rounds of this half, in the order given. Refuses rounds that cannot be split by video. */
  public List<Round> of(List<Round> rounds) {
    for (Round round : rounds) {
      if (round.video().isEmpty()) {
        throw new BadInputException(
            round.name()
                + ": no game_overview.csv names this round's video, and halves are by video");
      }
    }
    if (videos(rounds).count() < 2) {
      boolean whole = rounds.stream().anyMatch(round -> round.whole().isPresent());
      throw new BadInputException(
          "the rounds are all of one "
              + (whole ? "match" : "video")
              + ", and halves take two or more");
    }
    Set<String> videos = videosAmong(rounds);
    return rounds.stream().filter(round -> videos.contains(round.video())).toList();
  }

  /** The names of this half's videos. Rounds whose video is unknown count as of one video. */
  public Set<String> videosAmong(List<Round> rounds) {
    // Solo rounds come first, so that both halves get some whenever two videos have them.
    List<String> deck =
        Stream.concat(videos(RoundChoice.ofTeamSize(rounds, 1)), videos(rounds))
            .distinct()
            .toList();
    Set<String> dealt = new HashSet<>();
    for (int card = this == A ? 0 : 1; card < deck.size(); card += 2) {
      dealt.add(deck.get(card));
    }
    return dealt;
  }

  private static Stream<String> videos(List<Round> rounds) {
    return rounds.stream().map(Round::video).distinct().sorted();
  }
}
