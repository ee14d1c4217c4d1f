package org.stormtrace.fit.hmm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.capture.conversation.PacketSeries;

/**
 * Trains one model on several inputs. The end of each can be held out of training, to score the
 * model on packets that it has not seen.
 */
public final class Training {
  /** {@code holdout} is empty if nothing was held out. */
  public record Result(HmmFit fit, Optional<Holdout> holdout) {}

  private final double holdoutShare;
  private final List<Path> paths = new ArrayList<>();
  private final List<PacketSeries> trainedOn = new ArrayList<>();
  private final List<PacketSeries> heldOut = new ArrayList<>();

  /** {@code holdoutShare} is of each input's packets from the server, and may be 0. */
  public Training(double holdoutShare) {
    this.holdoutShare = holdoutShare;
  }

  /** Inputs come one by one, so that only one is ever in memory both whole and split. */
  public Training add(TrainingInput input) {
    paths.add(input.path());
    if (holdoutShare > 0) {
      PacketSeries.Split split = input.packets().split(holdoutShare);
      trainedOn.add(split.earlier());
      heldOut.add(split.later());
    } else {
      trainedOn.add(input.packets());
    }
    return this;
  }

  /** Trains a model called {@code name} on the inputs, of which there must be at least one. */
  public Result run(String name) {
    String origin = paths.get(0) + (paths.size() > 1 ? " and the other inputs" : "");
    HmmFit fit = HmmFit.train(trainedOn, name, origin);
    return new Result(
        fit,
        heldOut.isEmpty()
            ? Optional.empty()
            : Optional.of(Holdout.score(fit, trainedOn, heldOut, origin)));
  }
}
