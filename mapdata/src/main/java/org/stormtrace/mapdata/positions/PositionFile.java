package org.stormtrace.mapdata.positions;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** A file of whole matches, gzipped or not. Its content tells its kind, and not its name. */
public record PositionFile(Path path, boolean isTelemetry) {
  static final int MAX_POSITIONS = 2_000_000;
  static final int MAX_PLAYERS = 20_000;
  static final String TOO_MANY_POSITIONS =
      "more than the limit of " + MAX_POSITIONS + " positions in one match";
  static final String TOO_MANY_PLAYERS =
      "more than the limit of " + MAX_PLAYERS + " players in one file";

  private static final int TOP_BYTES = 1 << 14;
  private static final Pattern JSON = Pattern.compile("\\A\\W*?(\\[\\s*[{\\]]|\\{\\s*\")");
  private static final Pattern TRACE = Pattern.compile("(?i)\\bx[ _-]pos\\b");
  private static final Pattern TABLE = Pattern.compile("(?i)\\b([xy][ _-]m|time[ _-]s)\\b");

  /** Empty if the file looks like neither JSON nor a table of positions. */
  public static Optional<PositionFile> of(Path file) {
    // A pipe can be read only once, so it is not inspected.
    String top = Files.isRegularFile(file) ? top(file) : "";
    if (JSON.matcher(top).find()) {
      return Optional.of(new PositionFile(file, true));
    }
    return !TRACE.matcher(top).find() && TABLE.matcher(top).find()
        ? Optional.of(new PositionFile(file, false))
        : Optional.empty();
  }

  /**
   * Whether the file starts with a telemetry event or with the required columns. A folder may hold
   * unrelated JSON files and tables.
   */
  public boolean beginsWell() {
    if (isTelemetry) {
      return top(path).contains("\"_T\"");
    }
    try {
      PositionTable.open(path).close();
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Uses only two of the settings: the fastest walk and the time for landing. */
  public Stream<WholeMatch> read(HeatmapSettings settings, EventTables tables) {
    return (isTelemetry ? Stream.of(Telemetry.read(path)) : PositionTable.read(path))
        .map(recording -> Timeline.of(recording, settings, tables));
  }

  private static String top(Path file) {
    try (InputStream in = Gzip.open(file)) {
      return TextFiles.decode(file, in.readNBytes(TOP_BYTES));
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
