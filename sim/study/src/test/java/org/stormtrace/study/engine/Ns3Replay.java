package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.SmallMatch.Packet;
import org.stormtrace.testkit.Outside;

/** A packet table on its tree in ns-3, by way of {@code tree.cc}. It uses nothing of the engine. */
final class Ns3Replay {
  private static final long US = 1_000_000;

  /** Clients send before time 0, where ns-3's clock cannot go. */
  private static final long START_PS = SmallMatch.SECOND_US * US;

  final Arrivals arrivals = new Arrivals();

  /** The links that dropped a frame, such as "2 down". */
  final Set<String> dropping = new TreeSet<>();

  private final Map<DelayKind, Long> longestWaitPs = new EnumMap<>(DelayKind.class);
  private final Tree tree;
  private final boolean isEthernet;
  private final IntFunction<Capacity> capacities;
  private final List<String> script = new ArrayList<>();
  private final List<Packet> sent = new ArrayList<>();

  /** A list of receivers begins with the view's player, so each view has groups of its own. */
  private final Map<List<Integer>, Integer> groups = new HashMap<>();

  Ns3Replay(Tree tree, IntFunction<Capacity> capacities, boolean isEthernet) {
    this.isEthernet = isEthernet;
    this.tree = tree;
    this.capacities = capacities;
    for (int link = 1; link < tree.nodes(); link++) {
      Capacity capacity = capacities.apply(link);
      script.add(
          String.join(
              " ",
              "link " + tree.parent(link),
              "" + tree.delayUs(link) * US,
              "" + (long) capacity.rateBps(),
              "" + capacity.queuePackets()));
    }
  }

  /** Compiles the program into a folder, or skips the test. */
  static Path build(Path folder) throws IOException, InterruptedException {
    Outside.require(
        Files.exists(Path.of("/usr/include/ns3/core-module.h")), "libns3-dev is not installed");
    Path source = Outside.root().resolve("sim/study/src/test/cpp/tree.cc");
    Path program = folder.resolve("tree");
    List<String> command = new ArrayList<>(List.of(Outside.program("g++").toString()));
    command.addAll(List.of("-std=c++17", "-Wall", "-Wextra", "-Werror"));
    command.addAll(List.of(source.toString(), "-o", program.toString()));
    Stream.of("internet", "point-to-point", "network", "core")
        .forEach(part -> command.add("-lns3-" + part));
    output(new ProcessBuilder(command), folder);
    return program;
  }

  void run(Path program, SmallMatch match, boolean byMulticast)
      throws IOException, InterruptedException {
    for (Packet packet : match.table()) {
      List<Integer> group =
          packet.up() || !byMulticast
              ? List.of()
              : SmallMatch.receivers(match.record(), packet.view(), packet.second());
      if (packet.up()) {
        send("unicast", packet, tree.client(packet.player()), List.of(Tree.SERVER));
      } else if (group.size() < 2) {
        send("unicast", packet, Tree.SERVER, List.of(tree.client(packet.player())));
      } else if (packet.player() == packet.view()) {
        groups.putIfAbsent(group, groups.size());
        send("multicast", packet, groups.get(group), group.stream().map(tree::client).toList());
      }
    }
    Path input = Files.write(program.resolveSibling("script.txt"), script);
    ProcessBuilder command = new ProcessBuilder(program.toString()).redirectInput(input.toFile());
    output(command, program.getParent()).forEach(line -> read(line.split(" ", -1)));
  }

  private void send(String kind, Packet packet, int fromOrGroup, List<Integer> to) {
    StringBuilder line = new StringBuilder(kind);
    line.append(' ').append(START_PS + sentPs(packet));
    line.append(' ').append(bytesOnLink(packet)).append(' ').append(fromOrGroup);
    to.forEach(node -> line.append(' ').append(node));
    script.add(line.toString());
    sent.add(packet);
    arrivals.sent(packet.up() ? DelayKind.UP : DelayKind.DOWN, to.size());
  }

  /** Links of ns-3 have no preamble, check sequence or gap, so padding stands in for them. */
  private int bytesOnLink(Packet packet) {
    return isEthernet ? Math.max(packet.payloadBytes(), 18) + 66 : packet.payloadBytes() + 42;
  }

  private long sentPs(Packet packet) {
    return packet.timeUs() * US - (packet.up() ? routeDelayPs(packet.player()) : 0);
  }

  private long routeDelayPs(int player) {
    long delayUs = 0;
    for (int link = tree.client(player); link != Tree.SERVER; link = tree.parent(link)) {
      delayUs += tree.delayUs(link);
    }
    return delayUs * US;
  }

  private void read(String[] words) {
    if (words[0].equals("dropped")) {
      dropping.add(words[1] + " " + words[2]);
      return;
    }
    Packet packet = sent.get(Integer.parseInt(words[1]));
    int node = Integer.parseInt(words[2]);
    long atPs = Long.parseLong(words[3]) - START_PS;
    if (packet.up()) {
      arrived(DelayKind.UP, packet.player(), packet, atPs);
    } else if (tree.isClient(node)) {
      // The routers on the way hear a group's packets too.
      arrived(DelayKind.DOWN, node - tree.client(0), packet, atPs);
    }
  }

  private void arrived(DelayKind measure, int player, Packet packet, long atPs) {
    arrivals.arrived(measure, player, sentPs(packet), atPs);
    long waitPs = atPs - sentPs(packet) - routeDelayPs(player);
    for (int link = tree.client(player); link != Tree.SERVER; link = tree.parent(link)) {
      waitPs -= Math.round(bytesOnLink(packet) * 8e12 / capacities.apply(link).rateBps());
    }
    longestWaitPs.merge(measure, waitPs, Math::max);
  }

  /** The most time that one packet spent in queues. */
  long longestWaitPs(DelayKind measure) {
    return longestWaitPs.getOrDefault(measure, 0L);
  }

  private static List<String> output(ProcessBuilder command, Path folder)
      throws IOException, InterruptedException {
    Path out = folder.resolve("stdout.txt");
    Path errors = folder.resolve("stderr.txt");
    int status =
        command.redirectOutput(out.toFile()).redirectError(errors.toFile()).start().waitFor();
    assertThat(status).as(Files.readString(errors)).isZero();
    return Files.readAllLines(out);
  }
}
