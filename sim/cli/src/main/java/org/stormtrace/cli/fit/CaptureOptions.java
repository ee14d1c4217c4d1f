package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.fit.capture.Captures;
import org.stormtrace.fit.capture.Conversation;
import picocli.CommandLine.Option;

/** The options that pick a flow of a capture, and its server. */
final class CaptureOptions {
  @Option(
      names = "--flow",
      paramLabel = "FLOW",
      description =
          "A flow's number in 'stormtrace flows', a port, an address or ADDRESS:PORT. Default: the"
              + " busiest UDP flow.")
  @Nullable String flow;

  @Option(
      names = "--server",
      paramLabel = "END",
      description =
          "The flow's server: a port, an address or ADDRESS:PORT. Default: guessed, and reported.")
  @Nullable String server;

  /** Reads one client's packets, and tells the user which they are. */
  Conversation read(Path capture, PrintWriter err) {
    Conversation conversation = Captures.conversation(capture, flow, server);
    err.println(conversation.description());
    warn(conversation.warnings(), err);
    return conversation;
  }

  static void warn(List<String> warnings, PrintWriter err) {
    warnings.forEach(warning -> err.println("Warning: " + warning));
  }
}
