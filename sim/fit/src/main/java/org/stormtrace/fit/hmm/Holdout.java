package org.stormtrace.fit.hmm;

import java.util.List;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.traffic.background.shooter.ServerState;

/**
 * How well a model fits the end of its inputs, which training did not see.
 *
 * @param serverPackets those that were scored: all but the first of each series
 * @param sizeDrift its means are in bytes
 * @param gapDrift its means are in microseconds
 */
public record Holdout(
    int serverPackets, Goodness size, Goodness gap, Drift sizeDrift, Drift gapDrift) {
  /** Scores a fit on series that it was not trained on. Errors begin with {@code origin}. */
  static Holdout score(
      HmmFit fit, List<PacketSeries> trainedOn, List<PacketSeries> unseen, String origin) {
    Observations seen = new Observations(unseen);
    HmmFit.checkCount(seen, origin + ": too little data: the held-out part");
    Observations trained = new Observations(trainedOn);
    List<ServerState> states = fit.model().states();
    return new Holdout(
        seen.serverBytes.length,
        MixtureScores.sizes(seen.serverBytes, states, fit.stateShares(), false),
        MixtureScores.gaps(seen.serverGapsUs, states, fit.stateShares(), false),
        Drift.of(
            trained.serverBytes,
            seen.serverBytes,
            MixtureScores.sizesBySample(seen.serverBytes, trained.serverBytes)),
        Drift.of(
            trained.serverGapsUs,
            seen.serverGapsUs,
            MixtureScores.gapsBySample(seen.serverGapsUs, trained.serverGapsUs)));
  }
}
