package org.stormtrace.fit.hmm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.ClockCheck;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.capture.files.CaptureKind;
import org.stormtrace.capture.files.Captures;

/**
 * The packets of one file or folder, to train on.
 *
 * @param flowDescription for a capture, which flow and server were taken
 */
public record TrainingInput(
    Path path, PacketSeries packets, Optional<String> flowDescription, CaptureNotes reading) {
  /** Reads a capture or a table, and refuses the choices that apply only to the other kind. */
  public static TrainingInput read(
      Path path,
      @Nullable String source,
      @Nullable String flow,
      @Nullable String server,
      boolean allClients) {
    boolean choosesFlows = flow != null || server != null || allClients;
    CaptureKind kind = Captures.kind(path).orElse(null);
    if ((kind != null && kind.hasAddresses())
        || (kind == CaptureKind.PLAYER_TABLE && choosesFlows)) {
      if (source != null) {
        throw new Refusal(
            path + ": a capture names no sources", "use %s or %s", Choice.FLOW, Choice.SERVER);
      }
      return ofCapture(path, flow, server, allClients);
    }
    if (Files.exists(path) && choosesFlows) {
      throw new Refusal(
          path + ": has no flows to choose from",
          "leave out %s, %s and %s",
          Choice.FLOW,
          Choice.SERVER,
          Choice.ALL_CLIENTS);
    }
    return ofTable(path, source);
  }

  /**
   * Reads a file that has flows. {@code flow} and {@code server} are as for {@link
   * Captures#conversation}; {@code allClients} adds the other clients of that server.
   */
  static TrainingInput ofCapture(
      Path file, @Nullable String flow, @Nullable String server, boolean allClients) {
    Conversation capture =
        allClients
            ? Captures.atServer(file, flow, server)
            : Captures.conversation(file, flow, server);
    return new TrainingInput(
        file, capture.packets(), Optional.of(capture.description()), capture.reading());
  }

  /**
   * Reads a background or packet table, a folder that holds one, or a Fortnite Traces packet log.
   * {@code source} picks one source of a mix, and is needed if there are several.
   */
  static TrainingInput ofTable(Path path, @Nullable String source) {
    PacketSeries packets = PacketTables.read(path, source);
    List<String> warnings = new ArrayList<>(packets.warnings(path));
    ClockCheck clock = new ClockCheck();
    IntStream.of(packets.downRows()).forEach(row -> clock.add(packets.timeUs(row)));
    warnings.addAll(clock.checkForFitting(path));
    CaptureNotes reading = CaptureNotes.ofRows(path, packets.size() + packets.leftOut());
    return new TrainingInput(path, packets, Optional.empty(), reading.and(warnings));
  }
}
