package org.stormtrace.study.delay;

/** How large a match may be whose packets are followed one by one. */
public final class DelayLimits {
  /** Every viewer's copy of every packet is followed, which takes minutes a match at this many. */
  public static final int MAX_VIEWERS = 10_000;

  /** Each update is followed to each player nearby, and on the bus all are. */
  public static final int MAX_PLAYERS = 1000;

  private DelayLimits() {}

  /** The cause of a refusal. {@code when} names the setting that asks for the packets. */
  public static String beyond(int limit, String when) {
    return "may be at most " + limit + " " + when + ", since each packet is then followed";
  }
}
