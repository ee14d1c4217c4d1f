package org.stormtrace.capture.flows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.ClockCheck;
import org.stormtrace.capture.duplicates.RecentPackets;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;
import org.stormtrace.capture.frames.Frames;
import org.stormtrace.capture.frames.Packet;
import org.stormtrace.capture.frames.PacketSource;

/** A capture's flows, busiest first. */
public final class FlowTable {
  public static final int MAX_FLOWS = 250_000;
  public static final int MAX_BLANK_FLOWS = 25_000;
  public static final String HINT = "; 'stormtrace flows' lists them";

  private final Path file;
  private final FrameAccount account = new FrameAccount();
  private final ClockCheck clock = new ClockCheck();
  private final List<FlowTally> byFirstPacket;
  private final List<FlowTally> flows;
  private int blankFlows;

  /** Reads all the packets. */
  public FlowTable(Path file, PacketSource source) throws IOException {
    this.file = file;
    byFirstPacket = tally(source);
    flows =
        byFirstPacket.stream()
            .sorted(Comparator.comparingLong(FlowTally::packets).reversed())
            .toList();
    markSharedEnds(false);
    markSharedEnds(true);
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

  // Pairs each flow with the busiest flow at each of its ends, to find ends with several peers.
  private void markSharedEnds(boolean tcp) {
    Map<AddressAndPort, FlowTally> busiest = new HashMap<>();
    for (FlowTally flow : flows) {
      for (AddressAndPort end :
          flow.first().tcp() == tcp ? flow.ends() : List.<AddressAndPort>of()) {
        FlowTally busier = busiest.putIfAbsent(end, flow);
        if (busier != null) {
          flow.addNeighbour(end, busier);
          busier.addNeighbour(end, flow);
        }
      }
    }
  }

  /** The notes report an uncertain server only for the busiest UDP flow. */
  public FlowListing listing() {
    long originUs = flows.stream().mapToLong(flow -> flow.times().firstUs()).min().orElse(0);
    Map<FlowTally, Integer> continued = continuedFlows();
    // Summaries are made on demand, since all of them may not fit in memory beside the tallies.
    List<Flow> summaries =
        new AbstractList<>() {
          @Override
          public Flow get(int i) {
            FlowTally flow = flows.get(i);
            return flow.summary(
                i + 1, ServerGuess.guess(flow, false), originUs, continued.get(flow));
          }

          @Override
          public int size() {
            return flows.size();
          }
        };
    return new FlowListing(summaries, reading().and(clock.warnings(file)));
  }

  /** For each later flow of a session, the number of the session's first flow. */
  private Map<FlowTally, Integer> continuedFlows() {
    Map<FlowTally, List<FlowTally>> byFirst = new HashMap<>();
    SessionJoiner.join(flows, flow -> ServerGuess.guess(flow, false).end())
        .forEach(parts -> byFirst.put(parts.get(0), parts.subList(1, parts.size())));
    Map<FlowTally, Integer> continued = new HashMap<>();
    for (int i = 0; i < flows.size(); i++) {
      for (FlowTally later : byFirst.getOrDefault(flows.get(i), List.of())) {
        continued.put(later, i + 1);
      }
    }
    return continued;
  }

  private CaptureNotes reading() {
    return CaptureNotes.of(
        file,
        account,
        flows.stream().mapToLong(FlowTally::duplicates).sum(),
        flows.stream().mapToLong(FlowTally::doubtful).sum(),
        flows.stream()
            .filter(flow -> !flow.first().tcp())
            .findFirst()
            .flatMap(flow -> flow.doubt(ServerGuess.guess(flow, false))));
  }

  public List<FlowTally> busiestFirst() {
    return flows;
  }

  public FrameAccount account() {
    return account;
  }

  /** In the order of their first packets. */
  public List<FlowTally> flowsOf(AddressAndPort server, boolean tcp) {
    return byFirstPacket.stream()
        .filter(flow -> flow.first().tcp() == tcp && flow.ends().contains(server))
        .toList();
  }

  public BadInputException withoutUdp() {
    CaptureNotes reading = reading();
    String fault =
        Stream.concat(reading.warnings().stream(), reading.notes().stream())
            .map(line -> "; " + line.substring((file + ": ").length()))
            .collect(Collectors.joining("", file + ": holds no UDP flow", ""));
    return flows.isEmpty()
        ? new BadInputException(fault)
        : new Refusal(fault, "choose one of its TCP flows with %s" + HINT, Choice.FLOW);
  }
}
