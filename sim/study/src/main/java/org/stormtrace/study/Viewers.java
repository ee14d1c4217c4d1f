package org.stormtrace.study;

import java.util.stream.IntStream;

/**
 * The outside audience in the current second. Viewers are numbered from 0. Each gets the view of
 * one living player from the match's start to its end, and sends only control messages.
 */
public interface Viewers {
  /** The former view in second 0. */
  int NO_VIEW = -1;

  int count();

  /** The link that stands for a viewer's own, among those of the others at its router. */
  int link(int viewer);

  /** The player whose view a viewer gets. */
  int view(int viewer);

  /** The second in which a viewer came to its view. */
  int joinedS(int viewer);

  /** The view that a viewer had until it came to this one. */
  int formerView(int viewer);

  /** The viewers whose {@link #joinedS} is this second, in ascending order. */
  default int[] joinedIn(int second) {
    return IntStream.range(0, count()).filter(viewer -> joinedS(viewer) == second).toArray();
  }
}
