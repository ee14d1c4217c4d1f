package org.stormtrace.cli.fit;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.hmm.Drift;
import org.stormtrace.fit.hmm.Holdout;

/** Says how much of a poor held-out score comes from a change in the data, and not the model. */
final class DriftText {
  private DriftText() {}

  static String scores(Holdout unseen) {
    String size = Numbers.fixed(unseen.sizeDrift().rSquared(), 4);
    String gap = Numbers.fixed(unseen.gapDrift().rSquared(), 4);
    return "the training packets themselves score R² " + size + " for size, " + gap + " for gap";
  }

  static List<String> notes(Holdout unseen, long packetsLeftOut) {
    List<String> changes = new ArrayList<>();
    if (unseen.sizeDrift().changed()) {
      changes.add(change("sizes", unseen.sizeDrift(), "bytes"));
    }
    if (unseen.gapDrift().changed()) {
      changes.add(change("gaps", unseen.gapDrift(), "µs"));
    }
    List<String> notes = new ArrayList<>();
    if (!changes.isEmpty()) {
      notes.add(
          "Note: the traffic changes between the part trained on and the unseen part, as it does"
              + " after a match's opening: "
              + String.join("; ", changes)
              + ". This model is the same at all times, so it scores lower there. 'fit traffic'"
              + " models an opening.");
    }
    if (packetsLeftOut > 0) {
      notes.add("Note: the unseen part is the end of the packets used, and not of the input.");
    }
    return notes;
  }

  private static String change(String what, Drift drift, String unit) {
    String before = Numbers.fixed(drift.trainedMean(), 0);
    String after = Numbers.fixed(drift.unseenMean(), 0);
    return "the server's %s are spread differently, with means of %s and then %s %s"
        .formatted(what, before, after, unit);
  }
}
