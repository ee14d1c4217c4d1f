package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;

/** A scheme that comes with stormtrace. Each of them serves viewers. */
interface BuiltInScheme extends DeliveryScheme {
  @Override
  default boolean servesViewers() {
    return true;
  }
}
