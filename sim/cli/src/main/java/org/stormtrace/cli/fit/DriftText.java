package org.stormtrace.cli.fit;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.hmm.Drift;

/** Says how far a score on unseen packets is owed to the data, and not to the model. */
final class DriftText {
  private DriftText() {}

  static String scores(Drift drift) {
    return "the training packets themselves score R² "
        + Numbers.fixed(drift.sizeRSquared(), 4)
        + " for size, "
        + Numbers.fixed(drift.gapRSquared(), 4)
        + " for gap";
  }

  static List<String> notes(Drift drift, long packetsLeftOut) {
    List<String> changes = new ArrayList<>();
    if (drift.sizesChanged()) {
      changes.add(change("sizes", drift.trainedMeanBytes(), drift.unseenMeanBytes(), "bytes"));
    }
    if (drift.gapsChanged()) {
      changes.add(change("gaps", drift.trainedMeanGapUs(), drift.unseenMeanGapUs(), "µs"));
    }
    List<String> notes = new ArrayList<>();
    if (!changes.isEmpty()) {
      notes.add(
          "Note: the traffic changes between the part trained on and the unseen part, as it does"
              + " after a match's opening: "
              + String.join("; ", changes)
              + ". This model is the same at all times, so it scores low there. 'fit traffic'"
              + " models an opening.");
    }
    if (packetsLeftOut > 0) {
      notes.add("Note: the unseen part is the end of the packets used, and not of the input.");
    }
    return notes;
  }

  private static String change(String what, double trained, double unseen, String unit) {
    return "the server's "
        + what
        + " are spread differently, with means of "
        + Numbers.fixed(trained, 0)
        + " and then "
        + Numbers.fixed(unseen, 0)
        + " "
        + unit;
  }
}
