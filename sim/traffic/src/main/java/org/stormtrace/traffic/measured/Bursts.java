package org.stormtrace.traffic.measured;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.engine.SecondOfPackets;

/** The bursts of one kind that are under way, by player. */
final class Bursts {
  private final Burst burst;
  private final int[] bytes;
  private final int[] packetsLeft;
  private final long[] nextUs;

  Bursts(Burst burst, PayloadSizeGrid lattice, int players) {
    this.burst = burst;
    this.bytes = burst.bytes().table(lattice.stepBytes());
    this.packetsLeft = new int[players];
    this.nextUs = new long[players];
  }

  /** Starts this share of a burst, or lengthens the one that is under way. */
  void start(int player, int second, double share, UniformRandomProvider random) {
    if (packetsLeft[player] == 0) {
      nextUs[player] =
          (long) second * SecondOfPackets.MICROS
              + burst.delayUs()
              + random.nextInt(burst.gapUs() + 1);
    }
    packetsLeft[player] += (int) Math.ceil(share * burst.packets());
  }

  void emit(int player, int second, UniformRandomProvider random, Packets out) {
    long secondUs = (long) second * SecondOfPackets.MICROS;
    while (packetsLeft[player] > 0 && nextUs[player] < secondUs + SecondOfPackets.MICROS) {
      out.add((int) (nextUs[player] - secondUs), bytes[random.nextInt(bytes.length)]);
      nextUs[player] += random.nextInt(2 * burst.gapUs() + 1);
      packetsLeft[player]--;
    }
  }
}
