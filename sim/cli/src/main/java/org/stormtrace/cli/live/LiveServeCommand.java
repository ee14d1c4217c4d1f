package org.stormtrace.cli.live;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.stormtrace.base.Check;
import org.stormtrace.base.advice.Shell;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.run.LiveRun;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.server.ServerSettings;
import org.stormtrace.live.wire.Endpoints;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Run the server. It waits for the client hosts, plays, and writes the whole result. On any"
            + " address but loopback it needs a key, and makes one up if none is given.",
    footer = {
      "%nExamples:",
      "  stormtrace live serve traces-out --listen 0.0.0.0:7777 --out live",
      "  stormtrace live serve --listen [::]:7777 --hosts 3 --scheme multicast --to 2m --out lab"
    })
final class LiveServeCommand extends PlayingCommand {
  private static final int MAX_WAIT_S = 7 * 86_400;

  @Mixin KeyOption key = new KeyOption();

  @Option(
      names = "--hosts",
      paramLabel = "N",
      description = "How many client hosts to wait for. Default: 1.")
  int hosts = 1;

  @Option(
      names = "--wait",
      paramLabel = "DURATION",
      description = "How long to wait for them. Default: ${DEFAULT-VALUE}.")
  String wait = "30m";

  @Option(
      names = "--forwarder",
      paramLabel = "ADDRESS",
      description = "Also answer an NDN forwarder that is on no client host. Repeatable.")
  List<String> forwarders = new ArrayList<>();

  @Override
  public void run() {
    InetSocketAddress address = address();
    double waitS = Flags.parse("--wait", wait, Numbers::parseSeconds).doubleValue();
    Check.range("--wait", waitS, 1, MAX_WAIT_S);
    Set<InetAddress> named =
        forwarders.stream()
            .map(typed -> ForwarderOption.parse(typed).getAddress())
            .collect(Collectors.toSet());
    Optional<RunKey> given = key.get();
    RunKey used =
        given.orElseGet(
            () -> address.getAddress().isLoopbackAddress() ? RunKey.NONE : RunKey.random());

    LiveRun run = prepare(Optional.empty());
    Check.range(
        "--hosts",
        hosts,
        1,
        Math.min(ServerSettings.MAX_HOSTS, run.match().trace().record().players()));
    warnUnless(
        named.isEmpty() || run.settings().scheme() == LiveScheme.NDN,
        "--forwarder has no effect without the scheme ndn");
    String keyFlag =
        used.text().isEmpty() ? "" : " --key " + (given.isPresent() ? "KEY" : used.text());
    ServerSettings server = new ServerSettings(address, used, hosts, Math.round(waitS), named);
    operate(
        true,
        operator -> show(run.serve(server, operator, listening -> invite(listening, keyFlag))));
  }

  private void invite(InetSocketAddress listening, String keyFlag) {
    String address =
        listening.getAddress().isAnyLocalAddress()
            ? "THIS_HOST:" + listening.getPort()
            : Endpoints.text(listening);
    tell(
        "Waiting on %s for %s, to be started with:%n  %s%s%s"
            .formatted(
                Endpoints.text(listening),
                Words.count(hosts, "client host"),
                Shell.typed("live", "join", address),
                keyFlag,
                hosts > 1 ? " --clients LIST" : ""));
  }
}
