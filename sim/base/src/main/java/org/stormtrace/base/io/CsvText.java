package org.stormtrace.base.io;

/** Puts users' text into CSV tables so that it stays text. */
public final class CsvText {
  private CsvText() {}

  /**
   * A cell, quoted where CSV needs it, and after an apostrophe where a spreadsheet would take it
   * for a formula.
   */
  public static String cell(String text) {
    String safe = text.matches("(?s)\\s*[=+@-].*") ? "'" + text : text;
    return safe.matches("(?s).*[,;\"\\p{Cc}].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
