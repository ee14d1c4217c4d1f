package org.stormtrace.mapdata.positions;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;

/**
 * The rows of a table that goes with files of positions. Its optional column {@code match} names a
 * match as the positions' own column does, or else by its file or that file's folder.
 */
final class RowsByMatch<T> {
  private static final int MAX_ROWS = 1_000_000;

  /** A bundle's folder, which its number alone may name. */
  private static final Pattern NUMBERED = Pattern.compile("(?:match-)?0*(\\d+)");

  private record Rows<T>(String match, long firstLine, List<T> rows) {}

  private final Path file;
  private final Map<String, Rows<T>> byKey = new LinkedHashMap<>();
  private final Map<String, String> takenBy = new HashMap<>();

  RowsByMatch(Path file, Function<TableReader, T> reader, String... columns) {
    this.file = file;
    try (TableReader table = TableReader.open(file, columns)) {
      for (int count = 0; table.next(); count++) {
        if (count == MAX_ROWS) {
          throw table.error("more than the limit of " + MAX_ROWS + " rows");
        }
        String match = table.text(table.column("match"));
        byKey
            .computeIfAbsent(
                key(match), unused -> new Rows<>(match, table.line(), new ArrayList<>()))
            .rows()
            .add(reader.apply(table));
      }
    }
    if (byKey.isEmpty()) {
      throw new BadInputException(file + ": holds no row below its header");
    }
  }

  private static String key(String match) {
    Matcher numbered = NUMBERED.matcher(match);
    return numbered.matches() ? numbered.group(1) : match;
  }

  /**
   * A match's rows; none if the table leaves the match out. Refuses rows that two matches claim.
   *
   * @param isLoneFile whether there is no other file of positions, so that an unnamed match may go
   *     by any name
   */
  List<T> take(Recording match, boolean isLoneFile) {
    String key =
        Stream.concat(match.ids().stream().map(RowsByMatch::key), Stream.of(""))
            .filter(byKey::containsKey)
            .findFirst()
            .orElse(
                isLoneFile && match.ids().contains("") && byKey.size() == 1
                    ? byKey.keySet().iterator().next()
                    : null);
    if (key == null) {
      return List.of();
    }
    String earlier = takenBy.putIfAbsent(key, match.name());
    if (earlier != null) {
      throw error(
          "its rows could belong to %s or to %s; a column 'match' must tell the matches apart"
              .formatted(earlier, match.name()));
    }
    return requireNonNull(byKey.get(key)).rows();
  }

  /** Call it once all matches have been read. */
  void checkAllTaken() {
    byKey.forEach(
        (key, rows) -> {
          if (!takenBy.containsKey(key)) {
            throw error(
                rows.firstLine(),
                "the positions have no match "
                    + Names.quote(rows.match())
                    + "; a match is named by their column 'match', or else by its file's name"
                    + " without the ending");
          }
        });
  }

  BadInputException error(long line, String cause) {
    return error("line " + line + ": " + cause);
  }

  BadInputException error(String cause) {
    return new BadInputException(file + ": " + cause);
  }
}
