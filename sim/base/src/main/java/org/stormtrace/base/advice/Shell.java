package org.stormtrace.base.advice;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.io.Product;

/** Commands for users to paste. */
public final class Shell {
  private Shell() {}

  /** A stormtrace command, with each word quoted so that a POSIX shell takes it as text. */
  public static String command(Object... words) {
    return Product.NAME + " " + quoted(words);
  }

  /** As {@link #command}, but with the launcher as this user called it. Not for stored files. */
  public static String typed(Object... words) {
    return word(System.getProperty("stormtrace.launcher", Product.NAME)) + " " + quoted(words);
  }

  private static String quoted(Object... words) {
    return Stream.of(words).map(Shell::word).collect(Collectors.joining(" "));
  }

  private static String word(Object word) {
    String text = word.toString();
    text = word instanceof Path && text.startsWith("-") ? "./" + text : text;
    return text.matches("[\\w./=:,+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
