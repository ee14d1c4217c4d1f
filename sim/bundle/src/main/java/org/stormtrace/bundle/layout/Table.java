package org.stormtrace.bundle.layout;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.TableReader;

/**
 * A stored table, as one format version has it.
 *
 * @param name its file's name without the ending
 * @param inTurnsBy a column whose values take turns, a row each and the lowest first, as players do
 *     in each second; null if the order of rows is itself part of what the table says
 */
public record Table(String name, List<Column> columns, @Nullable String inTurnsBy) {
  static Table of(String name, Column... columns) {
    return new Table(name, List.of(columns), null);
  }

  Table inTurnsBy(String column) {
    return new Table(name, columns, column);
  }

  /** The table of a later version, which has these columns at its end. */
  Table plus(Column... more) {
    return new Table(name, Stream.concat(columns.stream(), Stream.of(more)).toList(), inTurnsBy);
  }

  /** A reader asks this before it handles a column that a later version added. */
  public boolean has(String column) {
    return columnNames().contains(column);
  }

  public List<String> columnNames() {
    return columns.stream().map(Column::name).toList();
  }

  public String csvFile() {
    return name + ".csv";
  }

  public String parquetFile() {
    return name + ".parquet";
  }

  /** The first line of its CSV file, with the line end. */
  public String header() {
    return String.join(",", columnNames()) + "\n";
  }

  /** Opens its CSV file in a folder. The file must have these columns, and may have others. */
  public TableReader openCsv(Path folder) {
    return TableReader.openStored(folder.resolve(csvFile()), columnNames().toArray(String[]::new));
  }
}
