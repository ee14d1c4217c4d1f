package org.stormtrace.bundle.layout;

import static org.stormtrace.bundle.layout.Column.int32;
import static org.stormtrace.bundle.layout.Column.int64;
import static org.stormtrace.bundle.layout.Column.source;
import static org.stormtrace.bundle.layout.Column.thousandths;
import static org.stormtrace.bundle.layout.Column.word;

import java.util.List;

/**
 * Format version 1, as released. Never change it: stored files are read and checked by it. It names
 * no enum or record of the simulator, so that those are free to grow.
 */
final class FirstLayout {
  static final Table STORM =
      Table.of(
          "storm",
          int32("eye"),
          int32("announced_s"),
          int32("shrink_start_s"),
          int32("shrink_end_s"),
          thousandths("x_m"),
          thousandths("y_m"),
          thousandths("radius_m"));

  static final Table MOVEMENT =
      Table.of(
              "movement",
              int32("time_s"),
              int32("player"),
              thousandths("x_m"),
              thousandths("y_m"),
              word("mode", "bus", "air", "ground"))
          .inTurnsBy("player");

  static final Table ELIMINATIONS =
      Table.of(
          "eliminations",
          int32("time_s"),
          int32("victim"),
          int32("killer"),
          thousandths("x_m"),
          thousandths("y_m"),
          int32("alive"));

  static final Table SPECTATING =
      Table.of("spectating", int32("player"), int32("watched"), int32("from_s"), int32("to_s"));

  static final Table LOAD =
      Table.of(
          "load",
          int32("time_s"),
          int32("alive"),
          int32("spectators"),
          int64("up_packets"),
          int64("up_bytes"),
          int64("down_packets"),
          int64("down_bytes"));

  static final Table PACKETS =
      Table.of(
          "packets",
          int64("time_us"),
          int32("player"),
          word("direction", "up", "down"),
          int32("payload_bytes"),
          word("state", "play", "spectate"),
          word("activity", "opening", "normal", "encounter"),
          int32("view").onlyIf("direction", "down"),
          int32("view_seq").onlyIf("direction", "down"));

  static final Table BACKGROUND =
      Table.of(
          "background",
          int64("time_us"),
          source("source"),
          int32("flow"),
          word("direction", "up", "down"),
          word("protocol", "udp", "tcp"),
          int32("payload_bytes"),
          int32("ip_bytes"),
          int32("tcp_flags").onlyIf("protocol", "tcp"),
          int64("tcp_seq").onlyIf("protocol", "tcp"),
          int64("tcp_ack").onlyIf("protocol", "tcp"));

  static final Layout BUNDLE =
      new Layout(
          1,
          List.of(STORM, MOVEMENT, ELIMINATIONS, SPECTATING),
          List.of(LOAD, PACKETS, BACKGROUND));

  static final Layout BACKGROUND_RUN = new Layout(1, List.of(), List.of(BACKGROUND));

  private FirstLayout() {}
}
