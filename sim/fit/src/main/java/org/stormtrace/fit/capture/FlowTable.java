package org.stormtrace.fit.capture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.capture.copies.RecentPackets;
import org.stormtrace.fit.capture.frames.AddressAndPort;
import org.stormtrace.fit.capture.frames.FrameAccount;
import org.stormtrace.fit.capture.frames.Frames;
import org.stormtrace.fit.capture.frames.Packet;
import org.stormtrace.fit.capture.frames.PacketSource;

/** A capture's flows, busiest first, and the choice of one. */
final class FlowTable {
  static final int MAX_FLOWS = 250_000;
  static final int MAX_BLANK_FLOWS = 25_000;
  static final String HINT = "; 'stormtrace flows' lists them";

  private final Path file;
  private final FrameAccount account = new FrameAccount();
  private final ClockCheck clock = new ClockCheck();
  private final List<FlowTally> byFirstPacket;
  private final List<FlowTally> flows;
  private int blankFlows;

  /** Reads all the packets. */
  FlowTable(Path file, PacketSource source) throws IOException {
    this.file = file;
    byFirstPacket = tally(source);
    flows =
        byFirstPacket.stream()
            .sorted(Comparator.comparingLong(FlowTally::packets).reversed())
            .toList();
    introduceNeighbours(false);
    introduceNeighbours(true);
  }

  private List<FlowTally> tally(PacketSource source) throws IOException {
    Map<Packet.Key, FlowTally> seen = new LinkedHashMap<>();
    RecentPackets recent = new RecentPackets();
    source.read(
        account,
        (packet, marks) -> {
          FlowTally flow = seen.computeIfAbsent(packet.key(), unused -> new FlowTally(packet));
          boolean counted = flow.countsRuns();
          flow.add(packet, marks, recent.add(packet, marks));
          if (!counted && flow.countsRuns() && ++blankFlows > MAX_BLANK_FLOWS) {
            throw tooMany(
                MAX_BLANK_FLOWS + " flows whose frames repeat without identifications or payloads");
          }
          if (packet.timeUs() != Frames.NO_TIME) {
            clock.add(packet.timeUs());
          }
          if (seen.size() > MAX_FLOWS) {
            throw tooMany(MAX_FLOWS + " flows");
          }
        });
    return List.copyOf(seen.values());
  }

  private BadInputException tooMany(String limit) {
    return new BadInputException(
        file
            + ": has more than the limit of "
            + limit
            + "; keep the game's, as with tshark -r IN -Y udp.port==7777 -w OUT");
  }

  // Each flow meets the busiest at either of its ends, and so the busiest meets all the others.
  private void introduceNeighbours(boolean tcp) {
    Map<AddressAndPort, FlowTally> busiest = new HashMap<>();
    for (FlowTally flow : flows) {
      for (AddressAndPort end : flow.first.tcp() == tcp ? flow.ends() : List.<AddressAndPort>of()) {
        FlowTally busier = busiest.putIfAbsent(end, flow);
        if (busier != null) {
          flow.addNeighbour(end, busier);
          busier.addNeighbour(end, flow);
        }
      }
    }
  }

  /** Its doubt is of the flow that a fit would take. */
  Captures.Listing listing() {
    long originUs = flows.stream().mapToLong(flow -> flow.firstUs).min().orElse(0);
    // Made when asked for, since all of them at once may not fit beside their tallies.
    List<Flow> summaries =
        new AbstractList<>() {
          @Override
          public Flow get(int i) {
            return flows.get(i).summary(i + 1, ServerGuess.guess(flows.get(i), false), originUs);
          }

          @Override
          public int size() {
            return flows.size();
          }
        };
    return new Captures.Listing(summaries, reading().and(clock.warnings(file)));
  }

  private Reading reading() {
    return Reading.of(
        file,
        account,
        flows.stream().mapToLong(FlowTally::duplicates).sum(),
        flows.stream().mapToLong(FlowTally::doubtful).sum(),
        firstUdp(flows).flatMap(flow -> flow.doubt(ServerGuess.guess(flow, false))));
  }

  private static Optional<FlowTally> firstUdp(List<FlowTally> among) {
    return among.stream().filter(flow -> !flow.first.tcp()).findFirst();
  }

  /** The busiest flow that both options allow, UDP before TCP, and if asked its server's others. */
  ChosenFlows choose(@Nullable String flow, @Nullable String server, boolean allClients) {
    List<FlowTally> allowed = flow == null ? flows : named(flow.strip());
    if (server != null) {
      allowed = withEnd(allowed, Choice.SERVER, server.strip());
    }
    if (firstUdp(allowed).isEmpty() && flow == null && server == null) {
      throw withoutUdp();
    }
    FlowTally chosen = firstUdp(allowed).orElse(allowed.get(0));
    ServerGuess end =
        server == null ? ServerGuess.guess(chosen, allClients) : told(chosen, server.strip());
    List<FlowTally> used = allClients ? clientsOf(end.end(), chosen.first.tcp()) : List.of(chosen);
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
    return new ChosenFlows(
        file,
        used,
        end.end(),
        chosen.doubt(end),
        String.format(
                Locale.ROOT,
                "flow %d of %d (%s), %s with %,d packets; the client is %s and the server %s, since"
                    + " %s",
                flows.indexOf(chosen) + 1,
                flows.size(),
                why,
                chosen.protocol(),
                chosen.packets(),
                chosen.other(end.end()),
                end.end(),
                end.reason())
            + (allClients ? "; that server's clients, all used: " + used.size() : ""));
  }

  private List<FlowTally> clientsOf(AddressAndPort server, boolean tcp) {
    return byFirstPacket.stream()
        .filter(flow -> flow.first.tcp() == tcp && flow.ends().contains(server))
        .toList();
  }

  private BadInputException withoutUdp() {
    Reading reading = reading();
    String fault =
        Stream.concat(reading.warnings().stream(), reading.notes().stream())
            .map(line -> "; " + line.substring((file + ": ").length()))
            .collect(Collectors.joining("", file + ": holds no UDP flow", ""));
    return flows.isEmpty()
        ? new BadInputException(fault)
        : new Refusal(fault, "choose one of its TCP flows with %s" + HINT, Choice.FLOW);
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
    return new ServerGuess(ends.get(0), "it was named as such", false);
  }
}
