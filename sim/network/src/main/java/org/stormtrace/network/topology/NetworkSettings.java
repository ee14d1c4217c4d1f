package org.stormtrace.network.topology;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.Framing;

/** Which network a study runs on, and where its hosts are. */
public record NetworkSettings(
    @About(
            "star, isp, or a file (GraphML, GML, node-link JSON, ndnSIM, Mini-NDN), relative to"
                + " this file.")
        String topology,
    @About("The server's router by name; empty for the centre of the network.") String server,
    @About(
            "With each match's seed and number, this places the clients and draws their access"
                + " links.")
        long seed,
    @About("One-way delay of each client's own link, unless its access class has one. [ours]")
        @UnusedIf(NetworkSettings.CLASSES_HAVE_DELAYS)
        double accessDelayMs,
    @About("One-way delay of a file's link that has no delay, no dist and no coordinates. [ours]")
        @UnusedIf(NetworkSettings.BUILT_IN)
        double defaultDelayMs,
    @About(
            "The generated tree: routers below each one of the level above, and their links' delay."
                + " [ours]")
        @UnusedIf(NetworkSettings.NOT_ISP)
        Isp isp,
    @About(
            "Routes have the least sum of the file's metric, the least delay, or the fewest hops."
                + " auto goes by metric if every link has one, and otherwise by delay.")
        @UnusedIf(NetworkSettings.BUILT_IN)
        Routing routing,
    @About(
            "The routers at which clients may be, by name; * stands for any text, as in"
                + " [\"leaf-*\"]. If none is listed, they are the network's own edge routers.")
        List<String> edge,
    @About(
            "A CSV file of router,weight, relative to this file. Clients are placed in proportion"
                + " to it, and at no other router.")
        Optional<String> weights,
    @About(
            "In place of weights: the k-th edge router, in an order drawn from the seed above, has"
                + " the weight 1 / k^zipf. With 0 all are alike. [ours]")
        double zipf,
    @About("The share of teams whose players are all at one router. [ours]")
        @UnusedIf("team_size=1")
        double teamTogetherShare,
    @About(
            "For latency: the rate of the server's link in each direction, as in 1e9 or 1Gbps. With"
                + " null it is unlimited, unless the file gives hosts a rate.")
        @UnusedIf("study.latency=false")
        Optional<Double> serverBps,
    @About("The same for each client's and viewer's own link, unless its access class has one.")
        @UnusedIf({"study.latency=false", NetworkSettings.CLASSES_HAVE_RATES})
        Optional<Double> accessBps,
    @About("The same for each link between routers to which no file gives a rate.")
        @UnusedIf({"study.latency=false", NetworkSettings.ALL_RATED})
        Optional<Double> defaultBps,
    @About(
            "How many packets may wait for a link that has a rate, unless its file says. More are"
                + " lost. [Linux's default]")
        @UnusedIf({"study.latency=false", NetworkSettings.NO_RATES})
        int queuePackets,
    @About(
            "With ethernet, a frame is padded to 60 bytes and occupies a link for 24 more. With"
                + " none, it occupies the link for its own bytes. [IEEE 802.3]")
        @UnusedIf({"study.latency=false", NetworkSettings.NO_RATES})
        Framing framing,
    @About("The unit of a file's rates that are bare numbers, such as kbps or Mbps.")
        @UnusedIf({"study.latency=false", NetworkSettings.BUILT_IN})
        Optional<String> rateUnit,
    @About("The unit of a file's delays that are bare numbers: s, ms, us or ns.")
        @UnusedIf(NetworkSettings.BUILT_IN)
        Optional<String> delayUnit) {
  public static final String CLASSES_HAVE_DELAYS =
      "while every access class has a delay of its own";
  public static final String CLASSES_HAVE_RATES = "while every access class has rates of its own";
  private static final String BUILT_IN = "on a built-in network";
  private static final String NOT_ISP = "on any network but isp";
  private static final String ALL_RATED =
      "on this network, which has no link between routers without a rate";
  private static final String NO_RATES = "while no link has a rate";

  private static final Pattern RATE_UNIT = Pattern.compile("[kKmMgGtT]?(bps|b/s|bit/s)");
  private static final Pattern DELAY_UNIT = Pattern.compile("[mu\u00b5\u03bcn]?s");

  public static final NetworkSettings DEFAULTS =
      new NetworkSettings(
          "isp",
          "",
          1,
          5,
          5,
          new Isp(new Level(4, 8), new Level(3, 3), new Level(4, 1)),
          Routing.AUTO,
          List.of(),
          Optional.empty(),
          0,
          0,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          1000,
          Framing.ETHERNET,
          Optional.empty(),
          Optional.empty());

  private static final int MAX_PATTERNS = 2000;

  /** What a route has least of. */
  public enum Routing {
    /** The metric if every link has one, and otherwise delay. */
    AUTO,
    DELAY,
    METRIC,
    HOPS
  }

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
    edge = edge.stream().filter(pattern -> !pattern.isBlank()).toList();
    Check.that(edge.size() <= MAX_PATTERNS, "edge", "may list at most " + MAX_PATTERNS + " names");
    weights = weights.filter(file -> !file.isBlank());
    Check.range("zipf", zipf, 0, 10);
    Check.that(zipf == 0 || weights.isEmpty(), "zipf", "must be 0 while a file gives the weights");
    Check.range("team_together_share", teamTogetherShare, 0, 1);
    Capacity.checkRate("server_bps", serverBps);
    Capacity.checkRate("access_bps", accessBps);
    Capacity.checkRate("default_bps", defaultBps);
    Check.range("queue_packets", queuePackets, 0, Capacity.MAX_QUEUE_PACKETS);
    rateUnit = rateUnit.map(String::strip).filter(unit -> !unit.isEmpty());
    Check.that(
        rateUnit.stream().allMatch(RATE_UNIT.asMatchPredicate()),
        "rate_unit",
        "must be bps, kbps, Mbps, Gbps or Tbps");
    delayUnit = delayUnit.map(String::strip).filter(unit -> !unit.isEmpty());
    Check.that(
        delayUnit.stream().allMatch(DELAY_UNIT.asMatchPredicate()),
        "delay_unit",
        "must be s, ms, us or ns");
  }

  /** Reports the facts of a network on which some of these settings have no effect. */
  public void addFacts(SettingsUse run, Network network, boolean isBuiltIn, boolean hasRatedClass) {
    List<Network.Link> links = network.links();
    run.fact(BUILT_IN, isBuiltIn)
        .fact(NOT_ISP, !topology.strip().equalsIgnoreCase("isp"))
        .fact(ALL_RATED, links.stream().allMatch(link -> link.rateBps().isPresent()))
        .fact(
            NO_RATES,
            !hasRatedClass
                && serverBps.isEmpty()
                && accessBps.isEmpty()
                && network.hostRates().isEmpty()
                && links.stream()
                    .allMatch(link -> link.rateBps().isEmpty() && defaultBps.isEmpty()));
  }
}
