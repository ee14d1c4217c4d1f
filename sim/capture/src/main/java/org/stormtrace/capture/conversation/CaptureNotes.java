package org.stormtrace.capture.conversation;

import static org.stormtrace.base.text.Words.grouped;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.capture.frames.FrameAccount;

/**
 * What a user should know of how a file was read. Each warning and note is one line that names the
 * file.
 *
 * @param frames all of the file's frames, or a table's rows
 * @param passedOver the frames that gave no UDP or TCP packet, by kind
 * @param duplicates the frames that repeat a packet of the flows used, and were not counted
 * @param notes what is unlikely to matter
 */
public record CaptureNotes(
    String file,
    long frames,
    Map<String, Long> passedOver,
    long duplicates,
    Optional<ServerDoubt> serverDoubt,
    List<String> warnings,
    List<String> notes) {
  /**
   * Evidence for a flow's server that is mixed or weak.
   *
   * @param taken the end that was taken for the server
   * @param other the end that may be the server instead
   */
  public record ServerDoubt(String taken, String other, String reason) {}

  /** The notes for a table in which every row is a packet. */
  public static CaptureNotes ofRows(Object file, long rows) {
    return new CaptureNotes(
        file.toString(), rows, Map.of(), 0, Optional.empty(), List.of(), List.of());
  }

  /** {@code doubtful} packets may be duplicates, but were counted. */
  public static CaptureNotes of(
      Path file,
      FrameAccount account,
      long duplicates,
      long doubtful,
      Optional<ServerDoubt> serverDoubt) {
    List<String> warnings = new ArrayList<>(account.warnings());
    List<String> notes = new ArrayList<>();
    if (!account.passedOver().isEmpty()) {
      (account.hiding().isEmpty() ? notes : warnings).add(passedOver(account));
    }
    if (duplicates > 0) {
      warnings.add(
          grouped(duplicates)
              + (duplicates == 1 ? " frame is a duplicate" : " frames are duplicates")
              + ", as from pktmon, a mirror port or Wi-Fi retries; each packet counts once");
    }
    if (doubtful > 0) {
      warnings.add(
          grouped(doubtful)
              + " packets look just like an earlier one, and the file does not show whether they"
              + " are duplicates; they all count");
    }
    return new CaptureNotes(
        file.toString(),
        account.frames(),
        account.passedOver(),
        duplicates,
        serverDoubt,
        warnings.stream().map(line -> file + ": " + line).toList(),
        notes.stream().map(line -> file + ": " + line).toList());
  }

  /** With further warnings. */
  public CaptureNotes and(List<String> more) {
    List<String> all = Stream.concat(warnings.stream(), more.stream()).toList();
    return new CaptureNotes(file, frames, passedOver, duplicates, serverDoubt, all, notes);
  }

  private static String passedOver(FrameAccount account) {
    Map<String, Long> kinds = account.passedOver();
    long count = kinds.values().stream().mapToLong(Long::longValue).sum();
    return grouped(count)
        + (count == 1 ? " frame of " : " frames of ")
        + grouped(account.frames())
        + " passed over: "
        + kinds.entrySet().stream()
            .map(kind -> grouped(kind.getValue()) + " " + kind.getKey())
            .collect(Collectors.joining("; "));
  }
}
