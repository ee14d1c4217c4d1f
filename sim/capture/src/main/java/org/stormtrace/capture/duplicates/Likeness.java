package org.stormtrace.capture.duplicates;

/**
 * How a frame's packet relates to recent ones of the same ends, size and marks. Look-alikes that
 * follow each other closely are a <i>run</i>.
 *
 * @param placeInRun from 0
 */
public record Likeness(Kind kind, int placeInRun) {
  static final Likeness NEW = new Likeness(Kind.NEW, 0);
  static final Likeness LATE = new Likeness(Kind.LATE, 0);
  static final Likeness LATE_ELSEWHERE = new Likeness(Kind.LATE_ELSEWHERE, 0);
  static final Likeness COPY = new Likeness(Kind.COPY, 0);

  /** The first three start a run. */
  public enum Kind {
    /** Like no recent packet. */
    NEW,
    /** Like a packet that came some time before. */
    LATE,
    /** The same, but seen at another place, whose clock may differ. */
    LATE_ELSEWHERE,
    /** Like the packet just before, and seen at the same place. */
    CLOSE,
    /** Surely a copy: a Wi-Fi retry, or the packet just before as seen at another place. */
    COPY
  }
}
