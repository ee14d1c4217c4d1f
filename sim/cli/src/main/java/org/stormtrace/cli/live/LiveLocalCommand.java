package org.stormtrace.cli.live;

import java.net.InetSocketAddress;
import java.util.Optional;
import org.stormtrace.cli.terminal.ClientsOption;
import org.stormtrace.live.run.LiveRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "local",
    description = "Run the server and the clients on this machine's loopback.",
    footer = {
      "%nExamples:",
      "  stormtrace live local --from 5m --to 6m --out live",
      "  stormtrace live local traces-out --clients 0-9,36 --scheme multicast --out groups"
    })
final class LiveLocalCommand extends PlayingCommand {
  @Mixin ClientsOption clients = new ClientsOption();
  @Mixin ForwarderOption forwarder = new ForwarderOption();

  @Override
  public void run() {
    InetSocketAddress address = address();
    Optional<InetSocketAddress> ofClients = forwarder.get();
    LiveRun run = prepare(clients.get());
    operate(false, operator -> show(run.local(address, clients.get(), ofClients, operator)));
  }
}
