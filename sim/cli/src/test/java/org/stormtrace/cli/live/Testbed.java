package org.stormtrace.cli.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Outside;

/** Network namespaces of a test's own, which have no link to anything else. */
final class Testbed implements AutoCloseable {
  private static final AtomicInteger COUNT = new AtomicInteger();

  private final String prefix =
      "stormtrace-" + ProcessHandle.current().pid() + "-" + COUNT.incrementAndGet() + "-";
  private final Path folder;
  private final List<String> nodes = new ArrayList<>();
  private final List<Started> programs = new ArrayList<>();

  Testbed(Path folder, String... names) throws Exception {
    this.folder = folder;
    Outside.program("ip");
    Outside.program("ethtool");
    for (String name : names) {
      Outside.require(
          Cli.exec(List.of("ip", "netns", "add", prefix + name)).status() == 0,
          "making a network namespace needs root");
      nodes.add(name);
      sh(
          name,
          "ip link set lo up; sysctl -qw net.ipv4.conf.all.rp_filter=0"
              + " net.ipv4.conf.default.rp_filter=0 net.ipv6.conf.default.accept_dad=0");
    }
  }

  /** Runs a script on a node, and gives its output. */
  String sh(String node, String script) throws Exception {
    return Cli.exec(List.of("ip", "netns", "exec", prefix + node, "sh", "-ec", script))
        .succeeds()
        .out()
        .strip();
  }

  /** Joins two nodes by a pair of interfaces, both with this name. */
  void link(String name, String one, String other) throws Exception {
    sh(
        one,
        "ip link add name %s type veth peer name %s netns %s"
            .formatted(name, name, prefix + other));
    for (String node : List.of(one, other)) {
      sh(node, "ethtool -K %s tso off gso off gro off; ip link set %s up".formatted(name, name));
    }
  }

  /** Sends a node's TCP over a management link, so that its other link carries only the game. */
  void routeControlOver(String link, String node, String family, String destination)
      throws Exception {
    sh(
        node,
        "ip %s rule add ipproto tcp table 1; ip %s route add %s dev %s table 1"
            .formatted(family, family, destination, link));
  }

  Started start(String node, List<String> command) throws IOException {
    Started program =
        Started.in(
            folder,
            Stream.concat(Stream.of("ip", "netns", "exec", prefix + node), command.stream())
                .toList());
    programs.add(program);
    return program;
  }

  Started stormtrace(String node, Object... args) throws IOException {
    return start(node, Cli.java(List.of("-Xmx256m"), args));
  }

  /** Begins to capture an interface's UDP datagrams. */
  Capture capture(String node, String link) throws Exception {
    Path file = Files.createTempFile(folder, "capture", ".pcapng");
    Started dumpcap =
        start(
            node,
            List.of(
                Outside.program("dumpcap").toString(),
                "-q",
                "-i",
                link,
                "-f",
                "udp",
                "-B",
                "16",
                "-w",
                file.toString()));
    dumpcap.await("File: ");
    return new Capture(dumpcap, file);
  }

  /** A capture that is running. */
  record Capture(Started dumpcap, Path file) {
    /** Ends it, and gives some of tshark's fields for each datagram. */
    List<List<String>> fields(String... names) throws Exception {
      dumpcap.process().destroy();
      dumpcap.ends(0);
      List<String> command =
          new ArrayList<>(List.of("tshark", "-n", "-r", file.toString(), "-T", "fields"));
      Stream.of(names).forEach(name -> Collections.addAll(command, "-e", name));
      return Cli.exec(command)
          .succeeds()
          .out()
          .lines()
          .map(line -> List.of(line.split("\t", -1)))
          .toList();
    }
  }

  @Override
  public void close() throws IOException {
    programs.forEach(Started::close);
    for (String node : nodes) {
      new ProcessBuilder("ip", "netns", "delete", prefix + node).start().onExit().join();
    }
  }
}
