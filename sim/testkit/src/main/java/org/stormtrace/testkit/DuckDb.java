package org.stormtrace.testkit;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.StringJoiner;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** DuckDB as an independent reader of our tables. */
public final class DuckDb {
  /**
   * Starting a database takes longer than most queries, so all tests share one. It has no tables.
   */
  private static @Nullable DuckDBConnection database;

  private DuckDb() {}

  /** The rows of a query, as text with commas between the values; a null is "null". */
  public static List<String> rows(String sql) throws SQLException {
    try (Connection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<String> rows = new ArrayList<>();
      while (result.next()) {
        StringJoiner row = new StringJoiner(",");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getString(column));
        }
        rows.add(row.toString());
      }
      return rows;
    }
  }

  /** Runs a statement that gives no rows. */
  public static void run(String sql) throws SQLException {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** The one number that a query gives. */
  public static double number(String sql) throws SQLException {
    return Double.parseDouble(rows(sql).get(0));
  }

  /** A file's name as an SQL literal. */
  public static String quote(Path file) {
    return "'" + file.toString().replace("'", "''") + "'";
  }

  private static synchronized Connection connect() throws SQLException {
    if (database == null) {
      Properties settings = new Properties();
      settings.setProperty("autoinstall_known_extensions", "false");
      // Tests write the same file again, and must then read what it holds now.
      settings.setProperty("enable_external_file_cache", "false");
      database = (DuckDBConnection) DriverManager.getConnection("jdbc:duckdb:", settings);
    }
    return database.duplicate();
  }
}
