package org.stormtrace.study.network.formats;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.network.formats.TopologyBuilder.Value;

/**
 * A link's rate and queue as its file spells them.
 *
 * @param unit that of a bare number, where the format fixes one; otherwise empty
 */
record StatedCapacity(@Nullable Value rate, String unit, @Nullable Value queue) {
  /** ns-3 takes such a number for bit/s, while files' comments say that it is kbit/s or Mbit/s. */
  boolean lacksUnit() {
    return rate != null && unit.isEmpty() && isBare(rate);
  }

  Network.Link givenTo(Network.Link link, Path file) {
    Quantities quantities = new Quantities(file);
    return new Network.Link(
        link.a(),
        link.b(),
        link.delayUs(),
        rate == null || lacksUnit()
            ? Optional.empty()
            : Optional.of(
                quantities.rateBps(
                    isBare(rate) ? new Value(rate.text() + unit, rate.line()) : rate)),
        queue == null ? OptionalInt.empty() : OptionalInt.of(quantities.queuePackets(queue)));
  }

  private static boolean isBare(Value value) {
    return value.text().matches("[+-]?[\\d.]++([eE][+-]?\\d++)?");
  }
}
