package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.fit.capture.Conversation;
import org.stormtrace.fit.play.Half;
import org.stormtrace.fit.times.MatchTimes;

/** Scores stored matches against real rounds, a real capture, or both, reading each match once. */
public final class Validation {
  /**
   * All that was measured.
   *
   * @param scores those of movement, if any match is solo, and then those of traffic
   * @param half the half of the rounds that was scored against; empty for all of them
   * @param play one for each team size among the matches, in rising order; none without rounds
   */
  public record Result(
      int matches,
      List<RealAndSimulated.Score> scores,
      Optional<Half> half,
      List<PlayScores> play) {}

  private final List<Path> folders;
  private final SortedMap<Integer, PlayComparison> play = new TreeMap<>();
  private @Nullable RealRounds rounds;
  private @Nullable RealAndSimulated movement;
  private @Nullable RealAndSimulated traffic;

  /** Takes bundles, or folders of them. */
  public Validation(List<Path> bundles) {
    folders = Bundles.findAll(bundles);
  }

  /** With a half, matches are scored against its rounds only. */
  public void addRounds(List<Path> inputs, Optional<Half> half) {
    rounds = RealRounds.read(inputs, half);
  }

  /** Refuses matches of movement only. Call it before reading a capture, which may take long. */
  public void checkHasPackets() {
    folders.forEach(folder -> StoredBundle.open(folder).checkHasPackets());
  }

  public void addCapture(Conversation capture, MatchTimes times) {
    traffic = RealAndSimulated.ofCapture(capture, times);
  }

  /** Call it once. {@code progress} gets the share of the matches that is done. */
  public Result run(DoubleConsumer progress) {
    for (int done = 0; done < folders.size(); done++) {
      StoredBundle bundle = StoredBundle.open(folders.get(done));
      if (rounds != null) {
        compareWithRounds(bundle, rounds);
      }
      if (traffic != null) {
        traffic.add(bundle);
      }
      progress.accept((done + 1.0) / folders.size());
    }
    // Team matches have figures to show even without real rounds; solo matches alone are a mistake.
    if (rounds != null && play.keySet().equals(Set.of(1))) {
      rounds.checkHasSolo();
    }
    return new Result(
        folders.size(),
        Stream.of(movement, traffic)
            .filter(Objects::nonNull)
            .flatMap(comparison -> comparison.scores().stream())
            .toList(),
        rounds == null ? Optional.empty() : rounds.half(),
        play.values().stream().map(PlayComparison::scores).toList());
  }

  private void compareWithRounds(StoredBundle bundle, RealRounds real) {
    int teamSize = bundle.record().teamSize();
    play.computeIfAbsent(teamSize, size -> new PlayComparison(real.ofTeamSize(size)))
        .add(bundle.record());
    if (teamSize == 1) {
      if (movement == null) {
        movement = RealAndSimulated.ofRounds(real.ofTeamSize(1));
      }
      movement.add(bundle);
    }
  }
}
