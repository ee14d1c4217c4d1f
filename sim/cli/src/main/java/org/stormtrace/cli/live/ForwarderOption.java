package org.stormtrace.cli.live;

import java.net.InetSocketAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.live.wire.NdnPacket;
import picocli.CommandLine.Option;

/** The flag that names the clients' NDN forwarder. */
final class ForwarderOption {
  @Option(
      names = "--forwarder",
      paramLabel = "ADDRESS:PORT",
      description =
          "The clients' NDN forwarder, which needs a route for /game to the server. Default: they"
              + " ask the server itself.")
  @Nullable String forwarder;

  Optional<InetSocketAddress> get() {
    return Optional.ofNullable(forwarder).map(ForwarderOption::parse);
  }

  static InetSocketAddress parse(String typed) {
    return Flags.parse(
        "--forwarder", typed, text -> Endpoints.parsePeer(text, NdnPacket.FORWARDER_PORT));
  }
}
