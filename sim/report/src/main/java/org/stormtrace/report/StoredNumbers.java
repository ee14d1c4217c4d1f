package org.stormtrace.report;

import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;

/** Reads the figures of an index, which has null for one that is not defined. */
final class StoredNumbers {
  private StoredNumbers() {}

  static double finite(Node value) {
    double number = value.as(Numbers::parse).doubleValue();
    if (!Double.isFinite(number)) {
      throw value.error("is too large");
    }
    return number;
  }

  static double orNaN(Node value) {
    return value.isNull() ? Double.NaN : finite(value);
  }
}
