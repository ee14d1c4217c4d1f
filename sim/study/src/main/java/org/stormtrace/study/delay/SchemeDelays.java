package org.stormtrace.study.delay;

import org.stormtrace.network.histogram.Delays;

/** The delays of each measure under one scheme, over all hosts. */
public final class SchemeDelays {
  private final Delays down = new Delays();
  private final Delays up = new Delays();
  private final Delays update = new Delays();
  private final Delays viewSwitch = new Delays();

  public Delays of(DelayKind measure) {
    return switch (measure) {
      case DOWN -> down;
      case UP -> up;
      case UPDATE -> update;
      case SWITCH -> viewSwitch;
    };
  }

  public void add(SchemeDelays other) {
    for (DelayKind measure : DelayKind.values()) {
      of(measure).add(other.of(measure), 1);
    }
  }
}
