package org.stormtrace.study.delay;

/** Checks the numbers by which a scheme names players, links and packets. */
public final class Numbered {
  private Numbered() {}

  /** A scheme that asks for what does not exist must not get a neighbour's answer. */
  public static int checked(String kind, int number, int first, int end) {
    if (number < first || number >= end) {
      throw new IndexOutOfBoundsException("there is no " + kind + " numbered " + number);
    }
    return number;
  }
}
