package org.stormtrace.capture.conversation;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;

/** Notices times that were rounded so far that the gaps between packets are lost. */
public final class ClockCheck {
  private static final long SECOND_US = 1_000_000;

  // Whole seconds, the roundings of a spreadsheet, and the timer of Windows.
  private static final long[] STEPS_US = {SECOND_US, 100_000, 15_625, 10_000};
  private static final int MIN_GAPS = 20;
  private static final double NEARLY_ALL = 0.9;

  // A sender may keep exact steps too, but then its packets do not pile up on them.
  private static final double MIN_TIED_SHARE = 0.1;

  private final long[] onStep = new long[STEPS_US.length];
  private long gaps = -1;
  private long tied;
  private long lastUs;

  /** Adds a packet's time. The check works best if times come in order. */
  public void add(long timeUs) {
    long gapUs = timeUs - lastUs;
    lastUs = timeUs;
    if (++gaps == 0) {
      return;
    }
    if (gapUs == 0) {
      tied++;
    } else if (gapUs % 625 == 0) { // which divides every step
      for (int i = 0; i < STEPS_US.length; i++) {
        onStep[i] += gapUs % STEPS_US[i] == 0 ? 1 : 0;
      }
    }
  }

  /** The warning, if the clock is coarse. */
  public List<String> warnings(Path file) {
    long stepUs = stepUs();
    if (stepUs == 0) {
      return List.of();
    }
    return List.of(
        stepUs == SECOND_US
            ? file + ": its times have no fractions of a second, so no tick or gap can be measured"
            : file
                + ": its times come in steps of "
                + Numbers.text((double) stepUs / 1000)
                + " ms; if they were rounded, ticks and gaps are no finer than that");
  }

  /** As {@link #warnings}, but refuses a clock that would make any fit wrong. */
  public List<String> checkForFitting(Path file) {
    if (stepUs() == SECOND_US && pilesUp()) {
      throw new BadInputException(
          warnings(file).get(0)
              + "; the clock was cut to whole seconds, as a spreadsheet may do, so use the file as"
              + " it was recorded");
    }
    return warnings(file);
  }

  private long stepUs() {
    for (int i = 0; gaps >= MIN_GAPS && i < STEPS_US.length; i++) {
      if (onStep[i] >= NEARLY_ALL * (double) (gaps - tied)
          && (STEPS_US[i] == SECOND_US || pilesUp())) {
        return STEPS_US[i];
      }
    }
    return 0;
  }

  private boolean pilesUp() {
    return tied >= MIN_TIED_SHARE * gaps;
  }
}
