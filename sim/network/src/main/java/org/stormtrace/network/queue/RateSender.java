package org.stormtrace.network.queue;

/** Sends one frame after another at a constant rate. */
final class RateSender implements Sender {
  private final double psPerByte;
  private final Framing framing;
  private long freePs = Long.MIN_VALUE;

  RateSender(double rateBps, Framing framing) {
    this.psPerByte = Picoseconds.perByte(rateBps);
    this.framing = framing;
  }

  @Override
  public long startPs(long nowPs) {
    return Math.max(nowPs, freePs);
  }

  @Override
  public long send(long startPs, int frameBytes) {
    freePs = startPs + Picoseconds.toSend(framing.wireBytes(frameBytes), psPerByte);
    return freePs;
  }
}
