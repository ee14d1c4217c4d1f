package org.stormtrace.capture.duplicates;

/**
 * Which look-alikes are copies, in one direction of a flow.
 *
 * @param lateToo whether even late ones are
 * @param framesPerPacket how many frames of a run make one packet
 */
public record CopyRule(boolean lateToo, int framesPerPacket) {
  /** Look-alikes are packets of their own, unless they are surely copies. */
  public static final CopyRule KEEP = new CopyRule(false, 1);

  static final CopyRule ONE_A_RUN = new CopyRule(false, Integer.MAX_VALUE);
  static final CopyRule ONE_OF_A_KIND = new CopyRule(true, Integer.MAX_VALUE);

  public boolean isCopy(Likeness likeness) {
    return switch (likeness.kind()) {
      case NEW -> false;
      case LATE, LATE_ELSEWHERE -> lateToo;
      case CLOSE -> likeness.placeInRun() % framesPerPacket != 0;
      case COPY -> true;
    };
  }
}
