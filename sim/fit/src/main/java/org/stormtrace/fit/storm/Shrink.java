package org.stormtrace.fit.storm;

import org.stormtrace.world.Circle;

/** The storm's edge moves at a steady pace from one circle to the next. */
record Shrink(double startS, double endS, Circle from, Circle to) {
  /** How far the centre moves. */
  double moveM() {
    return StrictMath.hypot(to.xM() - from.xM(), to.yM() - from.yM());
  }
}
