package org.stormtrace.cli.fit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.files.Captures;
import org.stormtrace.cli.terminal.Subcommand;
import picocli.CommandLine.Option;

/** The options that pick a flow of a capture, and its server. */
final class CaptureOptions {
  @Option(
      names = "--flow",
      paramLabel = "FLOW",
      description =
          "A flow's number in 'stormtrace flows', a port, an address, ADDRESS:PORT or, in"
              + " packets.csv, player-N. Default: the game, if only one UDP flow can be it.")
  @Nullable String flow;

  @Option(
      names = "--server",
      paramLabel = "END",
      description =
          "The flow's server: a port, an address or ADDRESS:PORT. Default: guessed, and reported.")
  @Nullable String server;

  /** Reads one client's packets, and tells the user which they are. */
  Conversation read(Path capture, Subcommand command) {
    Conversation conversation = Captures.conversation(capture, flow, server);
    command.tell(conversation.description());
    tell(conversation.reading(), command);
    return conversation;
  }

  /** Prints a reading's warnings and notes. */
  static void tell(CaptureNotes reading, Subcommand command) {
    if (reading.serverDoubt().isPresent()) {
      var doubt = reading.serverDoubt().get();
      command.warn(
          "%s: the server is uncertain: %s is taken, since %s; if that is wrong, give fit or validate --server %s"
              .formatted(reading.file(), doubt.taken(), doubt.reason(), forShell(doubt.other())));
    }
    reading.warnings().forEach(command::warn);
    reading.notes().forEach(command::note);
  }

  // A shell takes the brackets of an IPv6 address for a pattern.
  private static String forShell(String end) {
    return end.startsWith("[") ? "'" + end + "'" : end;
  }
}
