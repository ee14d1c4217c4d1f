package org.stormtrace.live.run;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.live.client.ClientHost;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.live.result.LiveMatch;
import org.stormtrace.live.result.LiveWriter;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.server.LiveServer;
import org.stormtrace.live.server.ServerPort;
import org.stormtrace.live.server.ServerSettings;
import org.stormtrace.traffic.excerpt.ClientList;

/** One match over real sockets. Its result goes into the folder {@code out}. */
public record LiveRun(LiveMatch match, LiveSettings settings, Path out, boolean force) {
  /**
   * A result, and its folder. That is another than {@code out} only if something came in the way
   * during the run.
   */
  public record Stored(LiveFile file, Path folder) {}

  /** A host in this process joins at once. */
  private static final int LOCAL_WAIT_S = 30;

  /** Runs the server. {@code whenListening} hears its address, with the port that it was given. */
  public Stored serve(
      ServerSettings server, Operator operator, Consumer<InetSocketAddress> whenListening) {
    OutputFolder.checkFree(out, ResultKind.LIVE_RUN, force, LiveWriter.FILES);
    try (OutputFolder folder = OutputFolder.open(out, ResultKind.LIVE_RUN, force);
        ServerPort port = ServerPort.open(server.address());
        LiveServer serving = new LiveServer(port, server, match.trace(), settings, operator)) {

      whenListening.accept(port.address());
      LiveWriter writer = new LiveWriter(match, serving.run());
      try {
        return new Stored(writer.write(folder, operator), out);
      } catch (BadInputException inTheWay) {
        // A run cannot be made again, so it must not be lost.
        Path absolute = out.toAbsolutePath().normalize();
        Path aside =
            absolute.resolveSibling(absolute.getFileName() + "-" + ProcessHandle.current().pid());
        operator.tell(
            "Warning: the result goes to %s, since %s".formatted(aside, inTheWay.getMessage()));
        try (OutputFolder other = OutputFolder.open(aside, ResultKind.LIVE_RUN, false)) {
          return new Stored(writer.write(other, operator), aside);
        }
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(System.getProperty("java.io.tmpdir"), e);
    }
  }

  /** Runs the server and one client host in this process. */
  public Stored local(
      InetSocketAddress address,
      Optional<ClientList> clients,
      Optional<InetSocketAddress> forwarder,
      Operator operator) {
    RunKey key = RunKey.random();
    Set<InetAddress> forwarders =
        forwarder.stream().map(InetSocketAddress::getAddress).collect(Collectors.toSet());
    // The server reports the progress, and whatever stops the host.
    Operator ofHost =
        new Operator() {
          @Override
          public void tell(String line) {
            operator.tell(line);
          }
        };
    return serve(
        new ServerSettings(address, key, 1, LOCAL_WAIT_S, forwarders),
        operator,
        listening -> {
          InetSocketAddress server =
              listening.getAddress().isAnyLocalAddress()
                  ? new InetSocketAddress(InetAddress.getLoopbackAddress(), listening.getPort())
                  : listening;
          CompletableFuture<Void> unused =
              Daemons.start(
                  "live client", () -> ClientHost.run(server, key, clients, forwarder, ofHost));
        });
  }
}
