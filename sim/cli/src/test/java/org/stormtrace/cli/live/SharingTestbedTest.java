package org.stormtrace.cli.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.live.wire.NdnPacket;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Compares the study's multicast and NDN with a real bridge and a real forwarder. */
@Full
class SharingTestbedTest {
  private static final int PLAYERS = 5;

  @TempDir Path folder;

  private static Testbed bridged(Path folder) throws Exception {
    List<String> hosts =
        Stream.concat(
                Stream.of("server"),
                IntStream.range(0, PLAYERS).mapToObj(player -> "player" + player))
            .toList();
    Testbed net =
        new Testbed(
            folder, Stream.concat(hosts.stream(), Stream.of("switch")).toArray(String[]::new));
    String withoutIpv6 = "sysctl -qw net.ipv6.conf.default.disable_ipv6=1";
    // A bridge floods until its querier has waited for one response interval.
    net.sh(
        "switch",
        withoutIpv6
            + """
            ; ip link add name control up type bridge
            ip link add name game type bridge mcast_snooping 1 mcast_igmp_version 3 mcast_query_response_interval 10
            ip link set game up; ip link set game type bridge mcast_querier 1
            """);
    for (String host : hosts) {
      String address = "10.0.0." + (1 + hosts.indexOf(host));
      net.sh(host, withoutIpv6);
      net.link(host, host, "switch");
      net.link("tcp-" + host, host, "switch");
      net.sh(
          "switch",
          "ip link set %1$s master game; ip link set tcp-%1$s master control".formatted(host));
      net.sh(host, "ip address add " + address + "/24 dev " + host);
      net.routeControlOver("tcp-" + host, host, "-4", "10.0.0.0/24 src " + address);
    }
    return net;
  }

  @Test
  void onASnoopingBridgeAClientGetsOnlyItsGroupsAndEachLinkCarriesTheStudysBytes()
      throws Exception {
    Path bundle = LiveResults.bundle(folder, 15);
    Path live = folder.resolve("live");
    Path study = folder.resolve("study");
    Cli.run("study", bundle, "--topology", "star", "--schemes", "multicast", "--out", study)
        .succeeds();
    try (Testbed net = bridged(folder)) {
      Started server =
          net.stormtrace(
              "server",
              "live",
              "serve",
              bundle,
              "--listen",
              "10.0.0.1",
              "--key",
              "k",
              "--hosts",
              PLAYERS,
              "--scheme",
              "multicast",
              "--out",
              live);
      server.await("Waiting");
      List<Testbed.Capture> captures = new ArrayList<>();
      for (int player = 0; player < PLAYERS; player++) {
        captures.add(net.capture("player" + player, "player" + player));
        net.stormtrace(
            "player" + player, "live", "join", "10.0.0.1", "--key", "k", "--clients", player);
      }
      server.ends(0);

      LiveResults.assertAllArrived(live, bundle, "true");
      for (int player = 0; player < PLAYERS; player++) {
        List<List<String>> datagrams = captures.get(player).fields("ip.dst", "ip.ttl");
        assertThat(
                datagrams.stream()
                    .filter(fields -> fields.get(0).startsWith("232."))
                    .map(fields -> String.join(",", fields))
                    .distinct())
            .containsExactlyInAnyOrderElementsOf(
                LiveResults.rows(
                    "SELECT DISTINCT '232.77.0.' || watched, 1 FROM %s WHERE "
                        + player
                        + " IN (player, watched)",
                    bundle.resolve("spectating.csv")));
        assertCarries(net, "player" + player, "rx tx", study, "\"to\" = 'player " + player + "'");
      }
      assertCarries(net, "server", "tx rx", study, "kind = 'server'");
    }
  }

  /** {@code ways} names the interface's counters for down and for up. */
  private static void assertCarries(Testbed net, String host, String ways, Path study, String link)
      throws Exception {
    String counters =
        net.sh(
            host,
            "for way in %s; do cat /sys/class/net/%s/statistics/${way}_bytes; done"
                .formatted(ways, host));
    String[] expected =
        LiveResults.rows(
                "SELECT down_bytes, up_bytes FROM %s WHERE scheme = 'multicast' AND " + link,
                study.resolve("links.csv"))
            .get(0)
            .split(",", -1);
    for (int way = 0; way < 2; way++) {

      assertThat(Long.parseLong(counters.lines().toList().get(way)))
          .as(host)
          .isCloseTo(Long.parseLong(expected[way]), withinPercentage(2));
    }
  }

  @Test
  void throughNdntsEverySpectatorGetsEveryPacketAtTheStudysSize() throws Exception {
    Path node = Outside.program("node");
    Outside.require(
        Files.exists(Outside.root().resolve("node_modules/@ndn/fw")),
        "NDNts is not installed; run npm ci");
    Path bundle = LiveResults.bundle(folder, 9);
    Path live = folder.resolve("live");
    Path study = folder.resolve("study");
    Cli.run(
            "study",
            bundle,
            "--topology",
            "star",
            "--schemes",
            "ndn",
            "--signature",
            "digest",
            "--out",
            study)
        .succeeds();
    try (Testbed net = new Testbed(folder, "host")) {
      net.start(
              "host",
              List.of(
                  node.toString(),
                  Outside.root().resolve("sim/cli/src/test/js/forwarder.mjs").toString(),
                  "6363",
                  "7777"))
          .await("forwarding");
      Testbed.Capture capture = net.capture("host", "lo");
      net.stormtrace(
              "host",
              "live",
              "local",
              bundle,
              "--scheme",
              "ndn",
              "--forwarder",
              "127.0.0.1",
              "--out",
              live)
          .ends(0);

      LiveResults.assertAllArrived(live, bundle, "true");
      String helloName = HexFormat.of().formatHex(("p" + NdnPacket.HELLO_VIEW).getBytes(UTF_8));
      List<List<String>> frames =
          capture.fields("udp.srcport", "udp.dstport", "frame.len", "udp.payload").stream()
              .filter(
                  frame ->
                      !frame.get(3).startsWith("ffffffff") && !frame.get(3).contains(helloName))
              .toList();
      long downBytes = bytes(frames, frame -> frame.get(0).equals("6363"));
      // The clients send Interests to the forwarder, and inputs to the server. What NDNts forwards
      // is an LpPacket.
      long upBytes =
          bytes(
              frames,
              frame ->
                  frame.get(1).equals("6363")
                      || (frame.get(1).equals("7777") && !frame.get(3).startsWith("64")));
      assertThat(
              LiveResults.rows(
                  "SELECT sum(down_bytes), sum(up_bytes) FROM %s WHERE scheme = 'ndn' AND kind ="
                      + " 'client'",
                  study.resolve("links.csv")))
          .containsExactly(downBytes + "," + upBytes);
      assertThat(bytes(frames, frame -> frame.get(0).equals("7777"))).isLessThan(downBytes);
    }
  }

  private static long bytes(List<List<String>> frames, Predicate<List<String>> isCounted) {
    return frames.stream().filter(isCounted).mapToLong(frame -> Long.parseLong(frame.get(2))).sum();
  }
}
