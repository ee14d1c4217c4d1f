package org.stormtrace.extractor.locate;

/**
 * Why a video gave no round, or a screenshot no position.
 *
 * @param evidence what was seen, as a clause that can follow the file's name
 */
public record Failure(Cause cause, String evidence) {
  /** What the evidence points to. */
  public enum Cause {
    /** Nothing in the pictures looks like a minimap. */
    NO_MINIMAP,
    /** The minimap has no detail to match, as in a lobby. */
    BLANK_MINIMAP,
    /** The minimap matches no place of the map image. */
    OTHER_MAP,
    /** The minimap matches, but not in the box that was given. */
    OTHER_BOX,
    /** The minimap matches, but not at the span that was given. */
    OTHER_SPAN,
    /** The minimap matches, but not for long enough. */
    FEW_POSITIONS
  }
}
