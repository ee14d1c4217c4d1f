package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.fit.capture.Conversation;
import org.stormtrace.fit.times.MatchTimes;

/** Scores stored matches against real rounds, a real capture, or both, reading each match once. */
public final class Validation {
  /** The scores come in the order in which the real data was added. */
  public record Result(int matches, List<RealAndSimulated.Score> scores) {}

  private final List<Path> folders;
  private final List<RealAndSimulated> comparisons = new ArrayList<>();

  /** Takes bundles, or folders of them. */
  public Validation(List<Path> bundles) {
    folders = Bundles.findAll(bundles);
  }

  public void addRounds(List<Path> rounds) {
    comparisons.add(RealAndSimulated.ofRounds(rounds));
  }

  /** Refuses matches of movement only. Call it before reading a capture, which may take long. */
  public void checkHasPackets() {
    folders.forEach(folder -> StoredBundle.open(folder).checkHasPackets());
  }

  public void addCapture(Conversation capture, MatchTimes times) {
    comparisons.add(RealAndSimulated.ofCapture(capture, times));
  }

  /** Call it once. {@code progress} gets the share of the matches that is done. */
  public Result run(DoubleConsumer progress) {
    for (int done = 0; done < folders.size(); done++) {
      StoredBundle bundle = StoredBundle.open(folders.get(done));
      comparisons.forEach(comparison -> comparison.add(bundle));
      progress.accept((done + 1.0) / folders.size());
    }
    return new Result(
        folders.size(),
        comparisons.stream().flatMap(comparison -> comparison.scores().stream()).toList());
  }
}
