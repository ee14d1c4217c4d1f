package org.stormtrace.capture.files;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.capture.choice.ChosenFlows;
import org.stormtrace.capture.choice.FlowChoice;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.capture.flows.FlowTable;
import org.stormtrace.capture.frames.CaptureBytes;
import org.stormtrace.capture.frames.Frames;
import org.stormtrace.capture.frames.PacketSource;
import org.stormtrace.capture.tables.PacketLog;
import org.stormtrace.capture.tables.PlayerTable;
import org.stormtrace.capture.wireshark.FieldTable;
import org.stormtrace.capture.wireshark.WiresharkExport;

/**
 * Reads every {@link CaptureKind}, gzipped or not. The kind is detected from the content.
 *
 * <p>Files are streamed. A fit reads a capture twice, so it takes no pipe unless the file is a
 * packet log. TCP is not reassembled, and connections that reuse the same ports are one flow. A
 * file that ends in mid-frame keeps its whole frames. The simple packets of pcapng have no times,
 * so they are listed but cannot be fitted.
 */
public final class Captures {
  private Captures() {}

  private interface OfPackets<T> {
    T read(PacketSource packets) throws IOException;
  }

  /** For the tables that have no addresses. */
  private interface OfTable<T> {
    T read(CaptureKind kind, TableReader table);
  }

  /** Lists the UDP and TCP flows, in one pass. */
  public static FlowListing flows(Path capture) {
    return read(
        capture,
        packets -> new FlowTable(capture, packets).listing(),
        (kind, table) ->
            kind == CaptureKind.PACKET_LOG
                ? PacketLog.listing(capture, table)
                : new PlayerTable(capture, table).listing());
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

  /** The kind of a file; empty for a folder, a pipe, or a file of none of the kinds. */
  public static Optional<CaptureKind> kind(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (CaptureBytes in = CaptureBytes.open(file)) {
      return Frames.isMagic(in.magic())
          ? Optional.of(CaptureKind.PCAP)
          : CaptureKind.ofTable(in.rest().readNBytes(CaptureKind.TOP_BYTES));
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static Conversation select(
      Path capture, @Nullable String flow, @Nullable String server, boolean allClients) {
    return read(
        capture,
        packets -> {
          checkIsNoPipe(capture);
          FlowTable flows = new FlowTable(capture, packets);
          ChosenFlows chosen = new FlowChoice(capture, flows, flow, server, allClients).choose();
          return read(capture, chosen::gather, (kind, table) -> changed(capture));
        },
        (kind, table) -> {
          if (kind == CaptureKind.PACKET_LOG) {
            checkNothingIsChosen(capture, flow, server);
            return PacketLog.read(capture, table);
          }
          if (server != null) {
            throw new Refusal(
                capture + ": a packet table has no addresses", "leave out %s", Choice.SERVER);
          }
          checkIsNoPipe(capture);
          PlayerTable players = new PlayerTable(capture, table);
          return read(
              capture,
              packets -> changed(capture),
              (same, again) -> players.gather(again, flow, allClients));
        });
  }

  private static void checkNothingIsChosen(
      Path log, @Nullable String flow, @Nullable String server) {
    if (server != null || (flow != null && !flow.strip().equals("1"))) {
      throw new Refusal(
          log + ": a packet log holds one flow and no addresses",
          "leave out %s and %s",
          Choice.FLOW,
          Choice.SERVER);
    }
  }

  private static void checkIsNoPipe(Path capture) {
    if (!Files.isRegularFile(capture)) {
      throw new BadInputException(
          capture + ": a capture is read twice, so it must be a file and not a pipe");
    }
  }

  private static Conversation changed(Path capture) {
    throw new BadInputException(capture + ": changed while it was read");
  }

  private static <T> T read(Path file, OfPackets<T> ofPackets, OfTable<T> ofTable) {
    try (CaptureBytes in = CaptureBytes.open(file)) {
      Frames frames = Frames.open(file, in);
      if (frames != null) {
        return ofPackets.read(frames);
      }
      InputStream rest = in.rest();
      byte[] top = rest.readNBytes(CaptureKind.TOP_BYTES);
      CaptureKind kind = CaptureKind.likeliestTable(top);
      if (CaptureKind.lacksHeader(top)) {
        throw new BadInputException(
            file + ": line 1: has addresses but no header; write it with " + FieldTable.COMMAND);
      }
      try (TableReader table =
          openTable(file, kind, new SequenceInputStream(new ByteArrayInputStream(top), rest))) {
        return switch (kind) {
          case WIRESHARK_EXPORT -> ofPackets.read(new WiresharkExport(file, table));
          case FIELD_TABLE -> ofPackets.read(new FieldTable(file, table));
          default -> ofTable.read(kind, table);
        };
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static TableReader openTable(Path file, CaptureKind kind, InputStream in) {
    try {
      String[] columns = kind.columns().toArray(String[]::new);
      return Files.isRegularFile(file)
          ? TableReader.open(file, columns)
          : TableReader.open(file.toString(), in, columns);
    } catch (BadInputException e) {
      throw new BadInputException(
          e.getMessage()
              + "; a capture is pcap, pcapng, Wireshark's CSV export with its default columns, a"
              + " bundle's packets.csv, a packet log or a table from '"
              + FieldTable.COMMAND
              + "', plain or gzipped",
          e);
    }
  }

  private static BadInputException unreadable(Path file, IOException e) {
    return e instanceof EOFException
        ? new BadInputException(file + ": is cut off within its header", e)
        : BadInputException.cannotRead(file, e);
  }
}
