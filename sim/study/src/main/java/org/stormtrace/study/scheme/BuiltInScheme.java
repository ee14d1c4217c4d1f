package org.stormtrace.study.scheme;

import java.util.Optional;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.delay.Dispatch;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.world.MatchRecord;

/**
 * A scheme that comes with stormtrace. Each serves viewers, and gives packets as well as bytes.
 *
 * <p>It is a record like a plug-in with settings, and those stand under {@code study.NAME}. It
 * takes shared settings from {@link StudySettings#of}, and names them in a {@link Reads}.
 */
public interface BuiltInScheme extends DeliveryScheme {
  /** Begins one match packet by packet. Without loss, that puts the same bytes on each link. */
  Dispatch dispatch(Context match, Transit transit);

  /** By player, the second in which its client leaves; empty if the scheme makes none leave. */
  default Optional<int[]> leavesS(MatchRecord match, StudySettings study) {
    return Optional.empty();
  }

  @Override
  default boolean servesViewers() {
    return true;
  }
}
