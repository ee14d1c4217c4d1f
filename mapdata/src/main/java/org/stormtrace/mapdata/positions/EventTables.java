package org.stormtrace.mapdata.positions;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tables of circles and of eliminations that go with files of positions. Use one for a single
 * reading of those files.
 */
public final class EventTables {
  private final Optional<CircleTable> circles;
  private final Optional<EliminationTable> eliminations;
  private boolean isLoneFile;

  public EventTables(Optional<Path> circles, Optional<Path> eliminations) {
    this.circles = circles.map(CircleTable::new);
    this.eliminations = eliminations.map(EliminationTable::new);
  }

  public static EventTables none() {
    return new EventTables(Optional.empty(), Optional.empty());
  }

  /** Says how many files of positions will be read. */
  public void expect(int files) {
    isLoneFile = files == 1;
  }

  /**
   * The tables' events, on the recording's own clock. Telemetry has its own, and takes no table.
   */
  MatchEvents of(Recording match, double spacingS) {
    if (!match.clockIsSet()) {
      checkNone(match.name() + " is telemetry, which has its own circles and eliminations");
      return match.events();
    }
    return new MatchEvents(
        circles.map(table -> table.edgesOf(match, isLoneFile)).orElse(List.of()),
        Double.NaN,
        eliminations.map(table -> table.applyTo(match, isLoneFile, spacingS)).orElse(List.of()));
  }

  /** Refuses any table, since the input is of a kind that takes none. */
  public void checkNone(String input) {
    tables()
        .findFirst()
        .ifPresent(
            table -> {
              throw table.error("goes only with tables of positions, and " + input);
            });
  }

  /** Refuses the rows of a match that no file held. */
  public void checkAllTaken() {
    tables().forEach(RowsByMatch::checkAllTaken);
  }

  private Stream<RowsByMatch<?>> tables() {
    return Stream.<RowsByMatch<?>>concat(
        circles.stream().map(table -> table.rows), eliminations.stream().map(table -> table.rows));
  }
}
