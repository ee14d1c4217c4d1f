package org.stormtrace.cli.terminal;

import java.util.Locale;

/** Figures in a form for people, the same in every locale. */
public final class Words {
  private Words() {}

  public static String count(long count, String one, String many) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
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
