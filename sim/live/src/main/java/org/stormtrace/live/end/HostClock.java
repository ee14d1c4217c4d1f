package org.stormtrace.live.end;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** This host's monotonic clock, which the time of day does not affect. */
public final class HostClock {
  /**
   * Hosts with the same identity run on one kernel, or in one process where the kernel does not
   * say.
   */
  public static final UUID IDENTITY = identity();

  private HostClock() {}

  public static long nowUs() {
    return Math.floorDiv(System.nanoTime(), 1000);
  }

  /** Sleeps for about this long. */
  public static void pauseMs(long durationMs) {
    LockSupport.parkNanos(durationMs * 1_000_000);
  }

  private static UUID identity() {
    try {
      return UUID.nameUUIDFromBytes(Files.readAllBytes(Path.of("/proc/sys/kernel/random/boot_id")));
    } catch (IOException notLinux) {
      return UUID.randomUUID();
    }
  }
}
