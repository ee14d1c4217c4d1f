package org.stormtrace.capture.choice;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.conversation.ConversationBuilder;
import org.stormtrace.capture.duplicates.CopyRule;
import org.stormtrace.capture.duplicates.RecentPackets;
import org.stormtrace.capture.flows.FlowTally;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;
import org.stormtrace.capture.frames.Frames;
import org.stormtrace.capture.frames.PacketSource;

/** One or more flows of one server, whose packets a second pass over the file gathers. */
public final class ChosenFlows {
  /** Clients are numbered in the order of their first packets. */
  private record Client(CopyRule up, CopyRule down, int number) {}

  private final Path file;
  private final AddressAndPort server;
  private final boolean tcp;
  private final String description;
  private final Optional<CaptureNotes.ServerDoubt> doubt;
  private final long doubtful;
  private final Map<AddressAndPort, Client> clients = new HashMap<>();
  private long duplicates;

  /** {@code sessions} has the flows of each client, in the order of their first packets. */
  ChosenFlows(
      Path file,
      List<List<FlowTally>> sessions,
      AddressAndPort server,
      Optional<CaptureNotes.ServerDoubt> doubt,
      String description) {
    this.file = file;
    this.server = server;
    this.tcp = sessions.get(0).get(0).first().tcp();
    this.description = description;
    this.doubt = doubt;
    this.doubtful = sessions.stream().flatMap(List::stream).mapToLong(FlowTally::doubtful).sum();
    for (int number = 0; number < sessions.size(); number++) {
      for (FlowTally flow : sessions.get(number)) {
        AddressAndPort client = flow.other(server);
        clients.put(
            client, new Client(flow.sentBy(client).rule(), flow.sentBy(server).rule(), number));
      }
    }
  }

  /** Call it once. */
  public Conversation gather(PacketSource source) throws IOException {
    ConversationBuilder packets = new ConversationBuilder();
    RecentPackets recent = new RecentPackets();
    FrameAccount account = new FrameAccount();
    source.read(
        account,
        (packet, marks) -> {
          boolean down = packet.from().equals(server);
          Client client =
              packet.tcp() == tcp && (down || packet.to().equals(server))
                  ? clients.get(down ? packet.to() : packet.from())
                  : null;
          if (client == null) {
            return;
          }
          if (packet.timeUs() == Frames.NO_TIME) {
            throw new BadInputException(
                "%s: frame %s was stored without its time, so gaps cannot be measured"
                    .formatted(file, account.frames()));
          }
          if ((down ? client.down() : client.up()).isCopy(recent.add(packet, marks))) {
            duplicates++;
          } else if (packet.fragmented()) {
            packets.addFragmented(packet.timeUs(), client.number(), down, packet.payloadBytes());
          } else {
            packets.add(packet.timeUs(), client.number(), down, packet.payloadBytes());
          }
        });
    return packets.build(
        file, description, CaptureNotes.of(file, account, duplicates, doubtful, doubt));
  }
}
