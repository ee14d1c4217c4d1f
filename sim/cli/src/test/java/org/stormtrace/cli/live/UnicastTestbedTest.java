package org.stormtrace.cli.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Compares a run with what the kernel saw. */
@Full
class UnicastTestbedTest {
  @TempDir Path folder;

  @Test
  void throughANatACaptureHoldsTheTablesPacketsFlowByFlow() throws Exception {
    Path bundle = LiveResults.bundle(folder, 9);
    Path live = folder.resolve("live");
    Outside.program("nft");
    try (Testbed net = new Testbed(folder, "server", "nat", "home")) {
      net.link("wan", "server", "nat");
      net.link("lan", "nat", "home");
      // The server's routes choose its first address, and the hosts join at its second.
      net.sh(
          "server",
          "ip address add 198.51.100.1/24 dev wan; ip address add 198.51.100.2/24 dev wan");
      net.sh(
          "nat",
          """
          ip address add 198.51.100.9/24 dev wan; ip address add 192.168.0.1/24 dev lan; sysctl -qw net.ipv4.ip_forward=1
          nft 'add table ip nat; add chain ip nat out { type nat hook postrouting priority 100; }; add rule ip nat out masquerade random'
          """);
      net.sh("home", "ip address add 192.168.0.2/24 dev lan; ip route add default via 192.168.0.1");
      Testbed.Capture capture = net.capture("server", "wan");

      Started server =
          net.stormtrace(
              "server",
              "live",
              "serve",
              bundle,
              "--listen",
              "0.0.0.0:7777",
              "--hosts",
              2,
              "--from",
              5,
              "--to",
              9,
              "--logs-after",
              "--out",
              live);
      String key = server.await("--key (\\w+) ");
      assertThat(net.stormtrace("home", "live", "join", "198.51.100.2").ends(2))
          .contains("the key is wrong or missing");
      Started first =
          net.stormtrace("home", "live", "join", "198.51.100.2", "--key", key, "--clients", "0,3");
      List<String> withOwnClock =
          new ArrayList<>(List.of("unshare", "--time", "--monotonic", "3600"));
      withOwnClock.addAll(
          Cli.java(List.of(), "live", "join", "198.51.100.2", "--key", key, "--clients", "1-2,4"));
      net.start("home", withOwnClock).ends(0);
      first.ends(0);
      server.ends(0);

      String stretch = "time_us >= 5000000 AND time_us < 9000000";
      assertThat(sizesByFlow(capture))
          .isEqualTo(
              LiveResults.rows(
                  "SELECT player, direction, list(greatest(8, payload_bytes) ORDER BY"
                      + " time_us)::TEXT FROM %s WHERE "
                      + stretch
                      + " GROUP BY ALL ORDER BY ALL",
                  bundle.resolve("packets.parquet")));
      LiveResults.assertAllArrived(live, bundle, stretch);
      assertThat(live.resolve("live.json")).content().doesNotContain(key, "198.51.100");
      assertThat(LiveResults.index(live).get("hosts").findValues("clock_error_ms"))
          .map(error -> error.asDouble() > 0)
          .containsExactly(false, true);
    }
  }

  /** A flow's port is the one from which its hello came. */
  private static List<String> sizesByFlow(Testbed.Capture capture) throws Exception {
    Map<String, Integer> playerOfPort = new HashMap<>();
    Map<String, List<Integer>> sizes = new TreeMap<>();
    for (List<String> datagram : capture.fields("udp.srcport", "udp.dstport", "udp.payload")) {
      boolean isUp = datagram.get(1).equals("7777");
      String port = datagram.get(isUp ? 0 : 1);
      String payload = datagram.get(2);
      if (payload.startsWith("ffffffff")) {
        playerOfPort.put(port, HexFormat.fromHexDigits(payload, 16, 24));
      } else {
        sizes
            .computeIfAbsent(
                playerOfPort.get(port) + (isUp ? ",up," : ",down,"), unused -> new ArrayList<>())
            .add(payload.length() / 2);
      }
    }
    return sizes.entrySet().stream().map(flow -> flow.getKey() + flow.getValue()).toList();
  }

  @Test
  void overIpv6TheLossesAreThoseOfTheKernelsQueues() throws Exception {
    Path bundle = LiveResults.bundle(folder, 9);
    Path live = folder.resolve("live");
    try (Testbed net = new Testbed(folder, "server", "client")) {
      net.link("game", "server", "client");
      net.link("control", "server", "client");
      // Fixed neighbours and no link-local addresses, so that the queues get nothing but the game.
      String setUp =
          """
          ip link set game down; ip link set game addrgenmode none address 02:00:00:00:00:0%1$s up
          ip address add 2001:db8::%1$s/64 dev game; ip neighbour add 2001:db8::%2$s lladdr 02:00:00:00:00:0%2$s dev game
          ip address add 2001:db8:1::%1$s/64 dev control
          tc qdisc add dev game root tbf rate %3$s burst 1600 limit 1600
          """;
      net.sh("server", setUp.formatted(1, 2, "200kbit"));
      net.sh("client", setUp.formatted(2, 1, "80kbit"));
      net.routeControlOver(
          "control", "server", "-6", "2001:db8::2 via 2001:db8:1::2 src 2001:db8::1");
      net.routeControlOver(
          "control", "client", "-6", "2001:db8::1 via 2001:db8:1::1 src 2001:db8::2");

      Started server =
          net.stormtrace(
              "server",
              "live",
              "serve",
              bundle,
              "--listen",
              "[2001:db8::1]:7777",
              "--key",
              "k",
              "--to",
              4,
              "--out",
              live);
      server.await("Waiting");
      net.stormtrace("client", "live", "join", "[2001:db8::1]:7777", "--key", "k").ends(0);
      server.ends(0);

      String drops = "tc -s qdisc show dev game | sed -n 's/.*dropped \\([0-9]*\\).*/\\1/p'";
      List<String> ofKernel = List.of(net.sh("server", drops), net.sh("client", drops));
      assertThat(ofKernel).allMatch(count -> Integer.parseInt(count) > 20);
      assertThat(LiveResults.rows("SELECT lost FROM %s", live.resolve("latency.csv")))
          .isEqualTo(ofKernel);
      assertThat(
              LiveResults.rows(
                  "SELECT count_if(received_us ISNULL) FROM %s GROUP BY direction ORDER BY"
                      + " direction",
                  live.resolve("deliveries.parquet")))
          .isEqualTo(ofKernel);
    }
  }

  @Test
  void theExampleScriptPlaysBesideADownload() throws Exception {
    Outside.program("iperf3");
    Path live = folder.resolve("live");
    String java =
        Cli.java(List.of()).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    Path launcher =
        Files.writeString(folder.resolve("stormtrace"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    try (Testbed net = new Testbed(folder, "outside")) {
      String script = Outside.root().resolve("examples/bottleneck.sh").toString();
      String output =
          net.start(
                  "outside",
                  List.of(
                      "env",
                      "STORMTRACE=" + launcher,
                      "DOWNLOAD=1",
                      script,
                      LiveResults.bundle(folder, 9).toString(),
                      "--to",
                      "2",
                      "--out",
                      live.toString()))
              .ends(0);

      assertThat(output).contains("Joined, as 1 of 1: the host 10.0.2.1");
      assertThat(
              LiveResults.rows(
                  "SELECT count(received_us) > 100 FROM %s GROUP BY direction",
                  live.resolve("deliveries.parquet")))
          .containsExactly("true", "true");
    }
  }

  @Test
  void aRunOutlastsAFullUplinkAndAnOutage() throws Exception {
    Path bundle = LiveResults.bundle(folder, 15);
    Path live = folder.resolve("live");
    try (Testbed net = new Testbed(folder, "server", "client")) {
      net.link("game", "server", "client");
      net.sh("server", "ip address add 192.0.2.1/24 dev game");
      net.sh(
          "client",
          "ip address add 192.0.2.2/24 dev game; tc qdisc add dev game root tbf rate 100kbit burst"
              + " 1600 limit 3000");

      Started server =
          net.stormtrace(
              "server",
              "live",
              "serve",
              bundle,
              "--listen",
              "192.0.2.1",
              "--key",
              "k",
              "--to",
              20,
              "--out",
              live);
      server.await("Waiting");
      Started client = net.stormtrace("client", "live", "join", "192.0.2.1", "--key", "k");
      client.await("Playing");
      net.sh("client", "ip link set game down; sleep 7; ip link set game up");
      client.ends(0);
      server.ends(0);
    }

    assertThat(
            LiveResults.rows(
                "SELECT direction, count(*), count(sent_us), count(received_us) < 0.8 * count(*)"
                    + " FROM %s GROUP BY 1 ORDER BY 1",
                live.resolve("deliveries.parquet")))
        .isEqualTo(
            LiveResults.rows(
                "SELECT direction, count(*), count(*), true FROM %s WHERE time_us < 20000000 GROUP"
                    + " BY 1 ORDER BY 1",
                bundle.resolve("packets.parquet")));
  }
}
