package org.stormtrace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stored results of format version 1. */
public final class VersionOne {
  private static final Path FOLDER = Outside.root().resolve("sim/testkit/src/test/resources/v1");

  private VersionOne() {}

  /** A copy of one of them inside {@code parent}. */
  public static Path copy(String name, Path parent) throws IOException {
    return copy(FOLDER, name, parent);
  }

  /** As {@link #copy(String, Path)}, of the results that name the model {@code measured}. */
  public static Path copyMeasured(String name, Path parent) throws IOException {
    return copy(FOLDER.resolveSibling("v1-measured"), name, parent);
  }

  static Path copy(Path from, String name, Path parent) throws IOException {
    Files.createDirectories(parent);
    try (Stream<Path> paths = Files.walk(from.resolve(name))) {
      for (Path path : paths.toList()) {
        Files.copy(path, parent.resolve(from.relativize(path)));
      }
    }
    return parent.resolve(name);
  }

  /** A copy of the bundle that has lost its Parquet files, so that its CSV files are read. */
  public static Path csvBundle(Path parent) throws IOException {
    Path bundle = copy("bundle", parent);
    Path file = bundle.resolve("manifest.json");
    ObjectNode manifest = (ObjectNode) new ObjectMapper().readTree(file.toFile());
    for (String name : List.of("packets.parquet", "background.parquet")) {
      manifest.withObject("/files").remove(name);
      Files.delete(bundle.resolve(name));
    }
    Files.writeString(file, manifest.toString());
    return bundle;
  }

  public static void edit(Path file, UnaryOperator<String> change) throws IOException {
    String before = Files.readString(file);
    String after = change.apply(before);
    assertThat(after).as("the edit of %s", file).isNotEqualTo(before);
    Files.writeString(file, after);
  }

  public static List<String> rows(Path table) throws IOException {
    return Files.readAllLines(table).stream().skip(1).toList();
  }

  public static List<String> select(String columns, Path table) throws SQLException {
    return DuckDb.rows("SELECT " + columns + " FROM " + DuckDb.quote(table));
  }

  public static JsonNode json(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  /** Values as the tables spell them, with metres to the millimetre. */
  public static String row(Object... values) {
    return Stream.of(values)
        .map(
            value ->
                value instanceof Double metres
                    ? String.format(Locale.ROOT, "%.3f", metres)
                    : value.toString().toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(","));
  }
}
