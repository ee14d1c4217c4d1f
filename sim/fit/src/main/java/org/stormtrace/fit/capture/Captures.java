package org.stormtrace.fit.capture;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.fit.capture.frames.AddressAndPort;
import org.stormtrace.fit.capture.frames.CaptureBytes;
import org.stormtrace.fit.capture.frames.Dissector;
import org.stormtrace.fit.capture.frames.Frames;

/** Reads pcap, pcapng and packet logs, gzipped or not. The kind is told by the content. */
public final class Captures {
  private Captures() {}

  /** A capture's flows, busiest first, and what was left out. */
  public record Listing(List<Flow> flows, List<String> warnings) {}

  private interface FrameReader<T> {
    T read(Frames frames) throws IOException;
  }

  /** Lists the UDP and TCP flows, in one pass. */
  public static Listing flows(Path capture) {
    return read(
        capture,
        frames -> {
          FlowTable table = new FlowTable(frames);
          return new Listing(table.list(), table.warnings);
        },
        table -> new Listing(PacketLog.flows(table), List.of()));
  }

  /** One client's packets. {@code flow} and {@code server} are the options as they were typed. */
  public static Conversation conversation(
      Path capture, @Nullable String flow, @Nullable String server) {
    return select(capture, flow, server, false);
  }

  /** As {@link #conversation}, with the packets of all the other clients of that flow's server. */
  public static Conversation atServer(
      Path capture, @Nullable String flow, @Nullable String server) {
    return select(capture, flow, server, true);
  }

  /** Whether this is a file that begins as pcap or pcapng does. */
  public static boolean isPcap(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (CaptureBytes in = CaptureBytes.open(file)) {
      return Frames.isMagic(in.magic());
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static Conversation select(
      Path capture, @Nullable String flow, @Nullable String server, boolean allClients) {
    return read(
        capture,
        frames -> {
          if (!Files.isRegularFile(capture)) {
            throw new BadInputException(
                capture + ": a capture is read twice, so it must be a file and not a pipe");
          }
          FlowTable.Chosen choice = new FlowTable(frames).choose(flow, server);
          return read(
              capture,
              again -> gather(again, choice, allClients),
              table -> {
                throw new BadInputException(capture + ": changed while it was read");
              });
        },
        table -> {
          if (server != null || (flow != null && !flow.strip().equals("1"))) {
            throw new Refusal(
                capture + ": a packet log holds one flow and no addresses",
                "leave out %s and %s",
                Choice.FLOW,
                Choice.SERVER);
          }
          return PacketLog.read(capture, table);
        });
  }

  private static Conversation gather(Frames frames, FlowTable.Chosen choice, boolean allClients)
      throws IOException {
    ConversationBuilder packets = new ConversationBuilder();
    Map<AddressAndPort, Integer> clients = new HashMap<>();
    AddressAndPort server = choice.server();
    List<String> warnings =
        Dissector.read(
            frames,
            packet -> {
              boolean down = packet.from().equals(server);
              if (allClients
                  ? packet.tcp() == choice.key().tcp() && (down || packet.to().equals(server))
                  : packet.key().equals(choice.key())) {
                if (packet.timeUs() == Frames.NO_TIME) {
                  throw new BadInputException(
                      frames.file
                          + ": frame "
                          + frames.count
                          + " was stored without its time, so gaps cannot be measured");
                }
                int client =
                    clients.computeIfAbsent(
                        down ? packet.to() : packet.from(), unused -> clients.size());
                packets.add(packet.timeUs(), client, down, packet.payloadBytes());
              }
            });
    return packets.build(
        frames.file,
        choice.description()
            + (allClients ? "; that server's clients, all used: " + clients.size() : ""),
        warnings);
  }

  private static <T> T read(Path file, FrameReader<T> ofFrames, Function<TableReader, T> ofLog) {
    try (CaptureBytes in = CaptureBytes.open(file)) {
      Frames frames = Frames.open(file, in);
      if (frames != null) {
        return ofFrames.read(frames);
      }
      try (TableReader table = openLog(file, in)) {
        return ofLog.apply(table);
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static TableReader openLog(Path file, CaptureBytes in) {
    try {
      return PacketLog.open(file, in.rest());
    } catch (BadInputException e) {
      throw new BadInputException(
          e.getMessage() + "; a capture is pcap, pcapng or a packet log, plain or gzipped", e);
    }
  }

  private static BadInputException unreadable(Path file, IOException e) {
    return e instanceof EOFException
        ? new BadInputException(file + ": is cut off within its header", e)
        : BadInputException.cannotRead(file, e);
  }
}
