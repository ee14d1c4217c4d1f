package org.stormtrace.world.engine;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;

/** One player's way from second 0 to the ground, which nothing in the match can change. */
public interface Descent {
  /** The first second on the ground. */
  int landS();

  /** The position at a second from 0 to {@link #landS}. */
  Spot at(int second);

  Mode mode(int second);

  /** The same jump, to another landing spot. */
  Descent toward(Spot landing);

  /** That of a player who is on the ground from the start. */
  static Descent none(Spot landing) {
    return new Descent() {
      @Override
      public int landS() {
        return 0;
      }

      @Override
      public Spot at(int second) {
        return landing;
      }

      @Override
      public Mode mode(int second) {
        return Mode.GROUND;
      }

      @Override
      public Descent toward(Spot other) {
        return none(other);
      }
    };
  }
}
