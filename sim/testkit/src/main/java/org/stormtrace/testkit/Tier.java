package org.stormtrace.testkit;

/** Tells a test whether {@code mvn verify} or {@code mvn verify -Pfull} runs it. */
public final class Tier {
  private Tier() {}

  /** How many random cases a test tries. Outside Maven, as in an IDE, it is the full number. */
  public static int cases(int quick, int full) {
    return isQuick() ? quick : full;
  }

  static boolean isQuick() {
    return "quick".equals(System.getProperty("stormtrace.tier"));
  }
}
