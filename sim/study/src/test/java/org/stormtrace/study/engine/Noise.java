package org.stormtrace.study.engine;

import java.util.SplittableRandom;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Service;

/** Random UDP and TCP packets, both ways. */
final class Noise implements BackgroundSource {
  @Override
  public Service service() {
    return new Service("noise", 9);
  }

  @Override
  public Run start(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long[] nextUs = {0};
    return (untilUs, out) -> {
      for (; nextUs[0] < untilUs; nextUs[0] += random.nextInt(900_000)) {
        Direction direction = random.nextBoolean() ? Direction.UP : Direction.DOWN;
        if (random.nextBoolean()) {
          out.udp(nextUs[0], 0, direction, random.nextInt(1473));
        } else {
          out.tcp(nextUs[0], 0, direction, random.nextInt(1400), 0x10, 0, 0);
        }
      }
    };
  }
}
