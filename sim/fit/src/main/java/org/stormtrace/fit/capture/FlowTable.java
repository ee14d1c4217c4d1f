package org.stormtrace.fit.capture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.capture.frames.AddressAndPort;
import org.stormtrace.fit.capture.frames.Dissector;
import org.stormtrace.fit.capture.frames.Frames;
import org.stormtrace.fit.capture.frames.Packet;

/** A capture's flows, busiest first, and the choice of one. */
final class FlowTable {
  static final int MAX_FLOWS = 250_000;
  private static final String HINT = "; 'stormtrace flows' lists them";

  final List<String> warnings;

  private final Path file;
  private final List<FlowTally> flows;
  private final Map<AddressAndPort, Integer> udpPeers = new HashMap<>();
  private final Map<AddressAndPort, Integer> tcpPeers = new HashMap<>();

  /** A flow that was chosen, with a line for the user. */
  record Chosen(Packet.Key key, AddressAndPort server, String description) {}

  /** Reads all the frames. */
  FlowTable(Frames frames) throws IOException {
    file = frames.file;
    Map<Packet.Key, FlowTally> seen = new LinkedHashMap<>();
    warnings =
        Dissector.read(
            frames,
            packet -> {
              seen.computeIfAbsent(packet.key(), unused -> new FlowTally(packet)).add(packet);
              if (seen.size() > MAX_FLOWS) {
                throw new BadInputException(
                    frames.file
                        + ": has more than the limit of "
                        + MAX_FLOWS
                        + " flows; keep the game's, as with tshark -r IN -Y udp.port==7777 -w OUT");
              }
            });
    flows =
        seen.values().stream()
            .sorted(Comparator.comparingLong(FlowTally::packets).reversed())
            .toList();
    for (FlowTally flow : flows) {
      peers(flow).merge(flow.first.from(), 1, Integer::sum);
      peers(flow).merge(flow.first.to(), 1, Integer::sum);
    }
  }

  List<Flow> list() {
    long originUs = flows.stream().mapToLong(flow -> flow.firstUs).min().orElse(0);
    return IntStream.range(0, flows.size())
        .mapToObj(i -> flows.get(i).summary(i + 1, guess(flows.get(i)), originUs))
        .toList();
  }

  /** The busiest flow that both options allow, UDP before TCP. */
  Chosen choose(@Nullable String flow, @Nullable String server) {
    List<FlowTally> allowed = flow == null ? flows : named(flow.strip());
    if (server != null) {
      allowed = withEnd(allowed, Choice.SERVER, server.strip());
    }
    FlowTally chosen = allowed.stream().filter(one -> !one.first.tcp()).findFirst().orElse(null);
    if (chosen == null && flow == null && server == null) {
      String fault =
          file
              + ": holds no UDP flow"
              + warnings.stream().map(warning -> "; " + warning).collect(Collectors.joining());
      throw flows.isEmpty()
          ? new BadInputException(fault)
          : new Refusal(fault, "choose one of its TCP flows with %s" + HINT, Choice.FLOW);
    }
    chosen = chosen == null ? allowed.get(0) : chosen;
    ServerGuess end = server == null ? guess(chosen) : told(chosen, server.strip());
    String why =
        flow == null && server == null
            ? "the busiest UDP flow"
            : allowed.size() == 1
                ? "as asked"
                : "the busiest "
                    + chosen.protocol().toUpperCase(Locale.ROOT)
                    + " flow among "
                    + allowed.size()
                    + " that match";
    return new Chosen(
        chosen.first.key(),
        end.end(),
        String.format(
            Locale.ROOT,
            "flow %d of %d (%s), %s with %,d packets; the client is %s and the server %s, since %s",
            flows.indexOf(chosen) + 1,
            flows.size(),
            why,
            chosen.protocol(),
            chosen.packets(),
            chosen.other(end.end()),
            end.end(),
            end.reason()));
  }

  // A bare number is a flow's if there is such a flow, and otherwise a port.
  private List<FlowTally> named(String text) {
    int number = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
    return number >= 1 && number <= flows.size()
        ? List.of(flows.get(number - 1))
        : withEnd(flows, Choice.FLOW, text);
  }

  private List<FlowTally> withEnd(List<FlowTally> among, Choice given, String text) {
    List<FlowTally> found = among.stream().filter(flow -> !flow.named(text).isEmpty()).toList();
    if (found.isEmpty()) {
      throw new Refusal(
          file
              + ": "
              + Names.quote(text)
              + " matches "
              + (among.size() < flows.size()
                  ? "no end of the chosen flow"
                  : "none of its " + flows.size() + " flows"),
          "change %s" + HINT,
          given);
    }
    return found;
  }

  private ServerGuess told(FlowTally flow, String text) {
    List<AddressAndPort> ends = flow.named(text);
    if (ends.size() > 1) {
      throw new Refusal(
          file
              + ": "
              + Names.quote(text)
              + " matches both ends, "
              + ends.get(0)
              + " and "
              + ends.get(1),
          "give one of those as %s",
          Choice.SERVER);
    }
    return new ServerGuess(ends.get(0), "it was named as such");
  }

  private ServerGuess guess(FlowTally flow) {
    return ServerGuess.guess(flow, end -> peers(flow).getOrDefault(end, 0));
  }

  private Map<AddressAndPort, Integer> peers(FlowTally flow) {
    return flow.first.tcp() ? tcpPeers : udpPeers;
  }
}
