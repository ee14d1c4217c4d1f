package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.fit.play.Half;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** Scores stored matches against real rounds, a real capture, or both, reading each match once. */
public final class Validation {
  /**
   * All that was measured.
   *
   * @param scores those of movement, then those that involve several players, then those of traffic
   * @param half the half of the rounds that was scored against; empty for all of them
   * @param play one for each team size among the matches, in rising order; none without rounds
   * @param crowd how close players are, by time; empty unless the real data is of whole matches
   * @param leftOut the measures of movement that the spacing or the start of the real positions
   *     cannot show
   * @param notes whole sentences on how the real and the generated matches differ in kind
   */
  public record Result(
      int matches,
      List<RealAndSimulated.Score> scores,
      Optional<Half> half,
      List<PlayScores> play,
      List<CrowdStage> crowd,
      List<String> leftOut,
      List<String> notes) {}

  private final List<Path> folders;
  private final SortedMap<Integer, PlayComparison> play = new TreeMap<>();
  private final SortedMap<Integer, RealAndSimulated> movements = new TreeMap<>();
  private final Map<Integer, CrowdComparison> crowds = new HashMap<>();
  private final SortedSet<Double> widthsM = new TreeSet<>();
  private @Nullable RealRounds rounds;
  private @Nullable RealAndSimulated traffic;

  /** Takes bundles, or folders of them. */
  public Validation(List<Path> bundles) {
    folders = Bundles.findAll(bundles);
  }

  /**
   * Takes rounds that were read from {@code source}, in the pixels of {@code image}. With a half,
   * matches are scored against its rounds only.
   */
  public void addRounds(Path source, List<Round> read, HeatmapSettings image, Optional<Half> half) {
    rounds = RealRounds.of(source, read, image, half);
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
    List<String> notes = new ArrayList<>();
    int teamSize = rounds == null ? 0 : scoredTeamSize(rounds, notes);
    RealAndSimulated movement = movements.get(teamSize);
    Optional<CrowdComparison> crowd = Optional.ofNullable(crowds.get(teamSize));
    crowd.ifPresent(comparison -> notes.addAll(comparison.notes()));
    return new Result(
        folders.size(),
        Stream.of(
                Optional.ofNullable(movement).map(RealAndSimulated::scores),
                crowd.map(CrowdComparison::scores),
                Optional.ofNullable(traffic).map(RealAndSimulated::scores))
            .flatMap(Optional::stream)
            .flatMap(List::stream)
            .toList(),
        rounds == null ? Optional.empty() : rounds.half(),
        play.values().stream().map(PlayComparison::scores).toList(),
        crowd.map(CrowdComparison::stages).orElse(List.of()),
        movement == null ? List.of() : movement.leftOut(),
        List.copyOf(notes));
  }

  /**
   * The smallest team size that the real data has too, or else the smallest; 0 if no movement is
   * scored.
   */
  private int scoredTeamSize(RealRounds real, List<String> notes) {
    double widthM = real.image().widthM();
    if (real.areWhole() || widthM != HeatmapSettings.DEFAULTS.widthM()) {
      for (double otherM : widthsM) {
        if (otherM != widthM) {
          notes.add(
              "Matches on a map of %s m are scaled to the real one of %s m, their speeds too."
                  .formatted(Numbers.text(otherM), Numbers.text(widthM)));
        }
      }
    }
    if (movements.isEmpty()) {
      notes.add(
          "Movement is not scored, since it takes "
              + RealRounds.MIN_TEAM_ROUNDS
              + " real rounds of the matches' team size.");
      return 0;
    }
    int size =
        movements.keySet().stream()
            .filter(each -> real.sizeForMovement(each).orElseThrow() == each)
            .findFirst()
            .orElse(movements.firstKey());
    int realSize = real.sizeForMovement(size).orElseThrow();
    if (realSize != size || play.size() > 1) {
      notes.add(
          "Movement is scored for generated matches of team size %s against real ones of team size %s."
              .formatted(size, realSize));
    }
    return size;
  }

  private void compareWithRounds(StoredBundle bundle, RealRounds real) {
    int teamSize = bundle.record().teamSize();
    play.computeIfAbsent(teamSize, size -> new PlayComparison(real.ofTeamSize(size), real.image()))
        .add(bundle.record());
    widthsM.add(bundle.record().mapWidthM());
    var realSize = real.sizeForMovement(teamSize);
    if (realSize.isPresent()) {
      movements
          .computeIfAbsent(
              teamSize,
              unused ->
                  RealAndSimulated.ofRounds(real.ofTeamSize(realSize.orElseThrow()), real.image()))
          .add(bundle);
      if (real.areWhole()) {
        crowds
            .computeIfAbsent(
                teamSize,
                unused -> new CrowdComparison(real.ofTeamSize(realSize.orElseThrow()), real))
            .add(bundle.record());
      }
    }
  }
}
