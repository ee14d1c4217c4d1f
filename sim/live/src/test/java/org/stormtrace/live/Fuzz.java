package org.stormtrace.live;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.stormtrace.testkit.Tier;

/** Seeded mutations of valid input. */
public final class Fuzz {
  private static final int[] EDGES = {0, 1, 127, 128, 252, 253, 254, 255};

  private Fuzz() {}

  /** Takes bytes that may be anything. */
  public interface Target {
    void accept(byte[] input) throws Exception;
  }

  public static void run(long seed, List<byte[]> samples, Target target) throws Exception {
    Random random = new Random(seed);
    for (int round = 0; round < Tier.cases(10_000, 200_000); round++) {
      byte[] input = samples.get(random.nextInt(samples.size())).clone();
      for (int changes = 1 + random.nextInt(4); changes > 0 && input.length > 0; changes--) {
        int at = random.nextInt(input.length);
        switch (random.nextInt(5)) {
          case 0 -> input[at] = (byte) random.nextInt();
          case 1 -> input[at] = (byte) EDGES[random.nextInt(EDGES.length)];
          case 2 ->
              Arrays.fill(input, at, Math.min(input.length, at + random.nextInt(12)), (byte) -1);
          case 3 -> input = Arrays.copyOf(input, random.nextInt(2 * input.length));
          default -> System.arraycopy(input, at, input, at / 2, input.length - at);
        }
      }
      target.accept(input);
    }
  }
}
