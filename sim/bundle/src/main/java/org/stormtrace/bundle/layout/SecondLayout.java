package org.stormtrace.bundle.layout;

import static org.stormtrace.bundle.layout.Column.decimal;
import static org.stormtrace.bundle.layout.Column.int32;
import static org.stormtrace.bundle.layout.Column.thousandths;
import static org.stormtrace.bundle.layout.Column.word;

import java.util.List;

/** Format version 2 of a bundle, which adds teams, fights, knock-downs and the storm's damage. */
final class SecondLayout {
  static final Table STORM =
      FirstLayout.STORM.plus(
          thousandths("from_x_m"),
          thousandths("from_y_m"),
          thousandths("from_radius_m"),
          decimal("damage_per_s"));

  static final Table ELIMINATIONS = FirstLayout.ELIMINATIONS.plus(word("cause", "fight", "storm"));

  static final Table PLAYERS =
      Table.of("players", int32("player"), int32("team"), int32("place"), int32("kills"))
          .inTurnsBy("player");

  static final Table FIGHTS =
      Table.of(
          "fights",
          int32("from_s"),
          int32("to_s"),
          int32("player"),
          int32("opponent"),
          word("outcome", "eliminated", "knocked", "parted"));

  static final Table KNOCKDOWNS =
      Table.of(
          "knockdowns",
          int32("time_s"),
          int32("player"),
          int32("by"),
          int32("until_s"),
          word("outcome", "revived", "eliminated"));

  static final Layout BUNDLE =
      new Layout(
          2,
          List.of(
              STORM,
              FirstLayout.MOVEMENT,
              ELIMINATIONS,
              FirstLayout.SPECTATING,
              PLAYERS,
              FIGHTS,
              KNOCKDOWNS),
          FirstLayout.BUNDLE.trafficTables());

  private SecondLayout() {}
}
