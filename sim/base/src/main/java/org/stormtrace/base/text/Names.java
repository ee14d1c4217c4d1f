package org.stormtrace.base.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.stormtrace.base.BadInputException;

/** Helps with names that users type. */
public final class Names {
  private static final int LONGEST_QUOTE = 60;
  private static final int MAX_LISTED = 10;

  private Names() {}

  /** The valid names, nearest to the typed one first, at most {@code count}. */
  public static List<String> nearest(String typed, Collection<String> valid, int count) {
    String wanted = shorten(typed).toLowerCase(Locale.ROOT);
    return valid.stream()
        .sorted(Comparator.comparingDouble(name -> distance(wanted, name.toLowerCase(Locale.ROOT))))
        .limit(count)
        .toList();
  }

  /** A message for a name that is not among the valid ones, which it lists if they are few. */
  public static String unknown(String kind, String typed, Collection<String> valid) {
    String message = "unknown " + kind + " " + quote(typed);
    if (valid.isEmpty()) {
      return message;
    }
    message += "; did you mean '" + nearest(typed, valid, 1).get(0) + "'?";
    return valid.size() > 1 && valid.size() <= 20
        ? message + " Valid: " + String.join(", ", valid)
        : message;
  }

  /** A user's text, fit for a one-line message. */
  public static String quote(String text) {
    return "'" + shorten(text).replaceAll("\\p{Cc}", "?") + "'";
  }

  /** The first ten names with commas between them, and how many more there are. */
  public static String firstFew(List<String> names) {
    String listed = String.join(", ", names.subList(0, Math.min(MAX_LISTED, names.size())));
    return names.size() > MAX_LISTED
        ? listed + " and " + (names.size() - MAX_LISTED) + " more"
        : listed;
  }

  /** How an enum constant is spelled in files and flags. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The constant that a user's text names, in any letter case. */
  public static <E extends Enum<?>> E constant(String kind, String typed, E[] constants) {
    for (E constant : constants) {
      if (constant.name().equalsIgnoreCase(typed.strip().replace('-', '_'))) {
        return constant;
      }
    }
    throw new BadInputException(
        unknown(kind, typed, Arrays.stream(constants).map(Names::of).toList()));
  }

  private static String shorten(String text) {
    return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
  }

  // A name typed without its unit ("speed") is many edits from the right one, yet plainly means it.
  private static double distance(String typed, String name) {
    int edits = LevenshteinDistance.getDefaultInstance().apply(typed, name);
    return typed.length() > 2 && name.contains(typed) ? 0.5 + edits / 100.0 : edits;
  }
}
