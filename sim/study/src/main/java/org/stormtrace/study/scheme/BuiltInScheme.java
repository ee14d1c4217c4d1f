package org.stormtrace.study.scheme;

import java.util.Optional;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.delay.Dispatch;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.world.MatchRecord;

/** A scheme that comes with stormtrace. Each serves viewers, and gives packets as well as bytes. */
public interface BuiltInScheme extends DeliveryScheme {
  /** Begins one match packet by packet. Without loss, that puts the same bytes on each link. */
  Dispatch dispatch(Context match, Transit transit);

  /** By player, the second from which its client is gone, if the scheme sends clients away. */
  default Optional<int[]> leavesS(MatchRecord match) {
    return Optional.empty();
  }

  @Override
  default boolean servesViewers() {
    return true;
  }
}
