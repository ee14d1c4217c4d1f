package org.stormtrace.base.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/**
 * A table's header, found among the lines at its top.
 *
 * @param end the offset of the first character below the header
 */
record TableHeader(List<String> names, char separator, int line, int end) {

  private static final int MAX_LINES = 100;
  private static final String SEPARATORS = ",;\t|";

  /**
   * The first line that names every required column; with none required, the first with several
   * cells.
   *
   * @param whole whether {@code top} is all of the file
   */
  static TableHeader find(String source, String top, boolean whole, List<String> required) {
    if (top.startsWith("PK\3\4") || top.indexOf('\0') >= 0) {
      throw new BadInputException(source + ": not a text table; save it as CSV");
    }
    String separators = SEPARATORS;
    TableHeader best = null;
    int start = 0;
    for (int line = 1; line <= MAX_LINES && start < top.length(); line++) {
      int end = start;
      while (end < top.length() && top.charAt(end) != '\n' && top.charAt(end) != '\r') {
        end++;
      }
      if (end == top.length() && !whole) {
        throw new BadInputException(
            "%s: line %s: no header within the limit of %s characters"
                .formatted(source, line, top.length()));
      }
      String text = top.substring(start, end);
      start = Math.min(top.length(), end + (top.startsWith("\r\n", end) ? 2 : 1));
      String bare = text.replace("\"", "");
      if (bare.length() > 4 && bare.regionMatches(true, 0, "sep=", 0, 4)) {
        separators = bare.substring(4, 5);
        continue;
      }
      TableHeader header = null;
      for (int i = 0; i < separators.length(); i++) {
        char separator = separators.charAt(i);
        if (header == null || text.indexOf(separator) >= 0) {
          header =
              better(
                  header,
                  new TableHeader(split(text, separator), separator, line, start),
                  required);
        }
      }
      if (header == null || header.names.isEmpty() || header.names.get(0).startsWith("# ")) {
        continue;
      }
      if (required.isEmpty() ? header.names.size() > 1 : header.missing(required).isEmpty()) {
        return header;
      }
      best = better(best, header, required);
    }
    if (best == null) {
      throw new BadInputException(source + ": is empty, where a table with a header is needed");
    }
    if (required.isEmpty()) {
      return best;
    }

    String found = Names.quote(String.join(", ", best.names));
    throw new BadInputException(
        "%s: line %s: the header lacks %s; found %s"
            .formatted(source, best.line, Names.firstFew(best.missing(required)), found));
  }

  /**
   * Normalises a column's name: letter case is ignored, and so is space or hyphen for underscore.
   */
  static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
  }

  private List<String> missing(List<String> required) {
    List<String> keys = names.stream().map(TableHeader::key).toList();
    return required.stream().filter(name -> !keys.contains(key(name))).toList();
  }

  private static TableHeader better(
      @Nullable TableHeader first, TableHeader second, List<String> required) {
    if (first == null) {
      return second;
    }
    int gain = first.missing(required).size() - second.missing(required).size();
    return gain > 0 || (gain == 0 && second.names.size() > first.names.size()) ? second : first;
  }

  /**
   * Only FastCSV's slower parser takes spaces around quotes, so it is used if {@code sample} has a
   * quote.
   */
  static CsvReader.CsvReaderBuilder parser(char separator, String sample) {
    return CsvReader.builder()
        .trimWhitespacesAroundQuotes(sample.indexOf('"') >= 0)
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .maxBufferSize(RowBuffer.MAX_CHARS);
  }

  private static List<String> split(String line, char separator) {
    List<String> names = new ArrayList<>();
    try {
      for (RowBuffer row : parser(separator, line).build(new RowBuffer(), line)) {
        boolean blank = true;
        for (int cell = 0; cell < row.filledCells(); cell++) {
          names.add(row.text(cell));
          blank &= row.text(cell).replace(';', ' ').replace('|', ' ').replace(',', ' ').isBlank();
        }
        if (blank) {
          return List.of();
        }
      }
    } catch (CsvParseException | BadInputException e) {
      // Not a header with this separator.
      return List.of();
    }
    return List.copyOf(names);
  }
}
