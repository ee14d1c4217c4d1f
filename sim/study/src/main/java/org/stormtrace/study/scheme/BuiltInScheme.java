package org.stormtrace.study.scheme;

import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.PacketScheme;

/**
 * What the schemes that come with stormtrace have in common. No engine knows this type.
 *
 * <p>Each is a record like a plug-in with settings, and those stand under {@code study.NAME}. It
 * takes shared settings from {@link StudySettings#of}, and names them in a {@link Reads}.
 */
interface BuiltInScheme extends PacketScheme {
  @Override
  default boolean servesViewers() {
    return true;
  }
}
