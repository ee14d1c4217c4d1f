package org.stormtrace.network.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the formats with one router or link a line have in common. */
final class LineFormats {
  static final Pattern SPACES = Pattern.compile("\\h++");
  private static final Pattern COMMENT = Pattern.compile("(^|\\h)[#;]");

  private LineFormats() {}

  /** A line without its comment and outer spaces. */
  static String content(String line) {
    Matcher comment = COMMENT.matcher(line);
    return (comment.find() ? line.substring(0, comment.start()) : line)
        .replace('\u00a0', ' ')
        .strip();
  }
}
