package org.stormtrace.study.cost;

/** A share of a payload. It is in billionths: in doubles, 0.35 x 90 is less than 31.5. */
public record Share(long billionths) {
  public static Share of(double share) {
    return new Share(Math.round(share * 1e9));
  }

  /** In whole bytes, with halves rounded up. */
  public int partOf(int payloadBytes) {
    return (int) ((billionths * payloadBytes + 500_000_000) / 1_000_000_000);
  }
}
