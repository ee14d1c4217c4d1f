package org.stormtrace.base.text;

import java.util.Locale;

/** Figures in a form for people, the same in every locale. */
public final class Words {
  private Words() {}

  /** Such as "1 packet" or "2,000 matches". */
  public static String count(long count, String noun) {
    return count(count, noun, noun + (noun.endsWith("ch") ? "es" : "s"));
  }

  public static String count(long count, String one, String many) {
    return grouped(count) + " " + (count == 1 ? one : many);
  }

  /** With commas between the thousands. */
  public static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** A dash stands for a figure that is not defined. */
  public static String figure(double value, int decimals) {
    return Double.isNaN(value) ? "-" : Numbers.fixed(value, decimals);
  }

  public static String duration(long seconds) {
    if (seconds >= 2 * 86_400) {
      return seconds / 86_400 + " d " + seconds / 3600 % 24 + " h";
    }
    if (seconds >= 3600) {
      return seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }
    return seconds >= 60 ? seconds / 60 + " min " + seconds % 60 + " s" : seconds + " s";
  }

  public static String megabytes(double bytes) {
    return String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6);
  }
}
