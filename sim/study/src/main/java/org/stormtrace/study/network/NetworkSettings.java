package org.stormtrace.study.network;

import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;

/** Which network a study runs on, and where its hosts are. */
public record NetworkSettings(
    @About("star, isp, or a file (GraphML, GML, ndnSIM, Mini-NDN), relative to this file.")
        String topology,
    @About("The server's router by name; empty for the centre of the network.") String server,
    @About("With each match's seed and number, this places the clients.") long seed,
    @About("One-way delay of each client's own link. [ours]") double accessDelayMs,
    @About("One-way delay of a file's link that has no delay and no coordinates. [ours]")
        double defaultDelayMs,
    @About(
            "The generated tree: routers below each one of the level above, and their links' delay."
                + " [ours]")
        Isp isp) {
  public static final NetworkSettings DEFAULTS =
      new NetworkSettings(
          "isp", "", 1, 5, 5, new Isp(new Level(4, 8), new Level(3, 3), new Level(4, 1)));

  /** The levels below the hub of the generated network. Clients are placed at the last. */
  public record Isp(Level core, Level aggregation, Level access) {
    public Isp {
      Check.that(
          (long) core.routers() * aggregation.routers() * access.routers() <= 10_000,
          "access.routers",
          "gives more than 10000 access routers in all");
    }
  }

  /** One level of the generated network. */
  public record Level(int routers, double delayMs) {
    public Level {
      Check.range("routers", routers, 1, 1000);
      Check.range("delay_ms", delayMs, 0, 10_000);
    }
  }

  public NetworkSettings {
    Check.that(!topology.isBlank(), "topology", "is empty; give star, isp or a file");
    Check.range("access_delay_ms", accessDelayMs, 0, 10_000);
    Check.range("default_delay_ms", defaultDelayMs, 0, 10_000);
  }
}
