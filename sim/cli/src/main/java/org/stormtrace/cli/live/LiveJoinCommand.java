package org.stormtrace.cli.live;

import java.net.InetSocketAddress;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.ClientsOption;
import org.stormtrace.live.client.ClientHost;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.wire.Endpoints;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "join",
    description =
        "Play some clients for a server. This host needs no bundle, and the result is written at"
            + " the server.",
    footer = {
      "%nExamples:",
      "  stormtrace live join 192.0.2.1:7777 --key KEY",
      "  stormtrace live join lab:7777 --key KEY --clients 0-9,36 --forwarder 127.0.0.1:6363"
    })
final class LiveJoinCommand extends LiveSubcommand {
  @Parameters(paramLabel = "ADDRESS:PORT", description = "Where 'live serve' listens.")
  String server = "";

  @Mixin KeyOption key = new KeyOption();
  @Mixin ClientsOption clients = new ClientsOption();
  @Mixin ForwarderOption forwarder = new ForwarderOption();

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Override
  public void run() {
    InetSocketAddress address = Endpoints.parsePeer(server, Endpoints.DEFAULT_PORT);
    operate(
        true,
        operator ->
            show(
                ClientHost.run(
                    address,
                    key.get().orElse(RunKey.NONE),
                    clients.get(),
                    forwarder.get(),
                    operator)));
  }

  private void show(ClientHost.Summary summary) {
    summary
        .socketDrops()
        .filter(drops -> drops > 0)
        .ifPresent(
            drops ->
                warn(
                    "this host could not keep up: its sockets dropped "
                        + Words.count(drops, "datagram")));
    print(
        json
            ? Json.pretty(summary)
            : "Played "
                + Words.count(summary.flows(), "flow")
                + ". The server has the measurements"
                + (summary.partial() ? ", which are partial.\n" : ".\n"));
    if (summary.partial()) {
      throw new NetworkFailure("the run ended early");
    }
  }
}
