package org.stormtrace.live.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Set;
import org.stormtrace.live.control.RunKey;

/**
 * Where a server listens, and whom it serves.
 *
 * @param hosts how many client hosts it waits for, for up to {@code waitS}
 * @param forwarders NDN forwarders that it answers although they are on no client host
 */
public record ServerSettings(
    InetSocketAddress address, RunKey key, int hosts, long waitS, Set<InetAddress> forwarders) {
  public static final int MAX_HOSTS = 1000;

  public ServerSettings {
    if (key.text().isEmpty() && !address.getAddress().isLoopbackAddress()) {
      throw new IllegalArgumentException("a server needs a key unless it is on loopback");
    }
  }
}
