package org.stormtrace.live.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.end.Pacer;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.live.wire.NdnPacket;

/** A host's UDP sockets. They send only to the server and to the forwarder that the user named. */
final class ClientSockets implements Pacer.Performer {
  private final UdpSockets sockets;
  private final ReceiptLog log;
  private final Setup setup;
  private final Datagrams run;
  private final InetSocketAddress server;
  private final InetSocketAddress forwarder;
  private final ByteBuffer zeros = Datagrams.newBuffer();
  private final AtomicLong nacks = new AtomicLong();
  private final Greeter overUnicast = new Greeter();
  private final Greeter overScheme = new Greeter();

  // By flow, or by view.
  private final DatagramChannel[] own = new DatagramChannel[PlayedFlows.MAX_FLOWS];
  private final DatagramChannel[] faces = new DatagramChannel[PlayedFlows.MAX_FLOWS];
  private final GroupSocket[] groups = new GroupSocket[PlayedFlows.MAX_FLOWS];

  /** Without a forwarder, Interests go straight to the server. */
  ClientSockets(
      UdpSockets sockets,
      ReceiptLog log,
      Setup setup,
      InetSocketAddress server,
      Optional<InetSocketAddress> forwarder) {
    this.sockets = sockets;
    this.log = log;
    this.setup = setup;
    this.run = new Datagrams(setup.tag());
    this.server = server;
    this.forwarder = forwarder.orElse(server);
  }

  /**
   * Opens the sockets, and refuses a network that does not carry the run's kinds of packet both
   * ways.
   */
  void open(InetAddress local, ScheduleNeeds needs) throws IOException {
    List<Integer> flows = setup.flows().stream().boxed().toList();
    for (int flow : flows) {
      own[flow] = sockets.open(local).bind(new InetSocketAddress(local, 0)).connect(server);
      sockets.listen(own[flow], (datagram, from, atUs) -> receiveOwn(flow, datagram, atUs));
    }
    if (!overUnicast.greet(flows, flow -> sendHello(flow, Datagrams.NO_VIEW))) {
      throw unanswered(
          "TCP reaches " + Endpoints.text(server) + ", but UDP",
          "let UDP through to that port, and back");
    }
    if (!needs.groups().isEmpty()) {
      openGroups(Endpoints.interfaceOf(local), needs.groups(), flows.get(0));
    }
    if (!needs.consumers().isEmpty()) {
      openFaces(needs.consumers());
    }
  }

  private void openGroups(NetworkInterface link, Set<Integer> views, int greeter)
      throws IOException {
    for (int view : views) {
      DatagramChannel channel = sockets.open(server.getAddress());
      groups[view] = new GroupSocket(channel, server, view, link);
      sockets.listen(
          channel,
          (datagram, from, atUs) ->
              from.equals(server) && receiveShared(view, greeter, datagram, atUs));
    }
    int first = views.iterator().next();
    groups[first].join();
    if (!overScheme.greet(List.of(greeter), flow -> sendHello(flow, first))) {
      throw unanswered(
          "unicast from " + Endpoints.text(server) + " arrives, but multicast",
          server.getAddress().isLoopbackAddress()
              ? "on loopback, use IPv4"
              : "the network must carry source-specific multicast, and across routers the server"
                  + " needs a higher hop limit");
    }
    groups[first].leaveAt(0);
  }

  private void openFaces(Set<Integer> players) throws IOException {
    for (int player : players) {
      faces[player] = sockets.open(forwarder.getAddress()).connect(forwarder);
      sockets.listen(faces[player], (datagram, from, atUs) -> receiveNdn(player, datagram, atUs));
    }
    IntConsumer hello =
        player ->
            UdpSockets.send(
                faces[player],
                NdnPacket.interest(
                    NdnPacket.HELLO_VIEW, ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)),
                forwarder);
    if (!overScheme.greet(List.of(players.iterator().next()), hello)) {
      throw unanswered(
          "an Interest to the forwarder " + Endpoints.text(forwarder),
          nacks.get() > 0
              ? "it sent a Nack, so give it a route for /game to " + Endpoints.text(server)
              : "it must be running, have a route for /game to "
                  + Endpoints.text(server)
                  + ", and be on a client host or named at the server");
    }
    nacks.set(0);
  }

  private static BadInputException unanswered(String what, String advice) {
    return new BadInputException(
        "%s got no answer within %s s; %s".formatted(what, Greeter.PATIENCE_S, advice));
  }

  private boolean receiveOwn(int flow, ByteBuffer datagram, long atUs) {
    int seq = run.seq(datagram);
    if (seq >= 0) {
      log.add(flow, Datagrams.NO_VIEW, seq, atUs);
    } else if (run.isAnswer(datagram, flow)) {
      overUnicast.answered(flow);
    }
    return seq != Datagrams.STRAY;
  }

  private boolean receiveShared(int view, int greeter, ByteBuffer datagram, long atUs) {
    int seq = run.seq(datagram);
    if (seq >= 0) {
      log.add(ReceiptLog.WHOLE_HOST, view, seq, atUs);
      groups[view].received(seq);
    } else if (run.isAnswer(datagram, greeter)) {
      overScheme.answered(greeter);
    }
    return seq != Datagrams.STRAY;
  }

  private boolean receiveNdn(int player, ByteBuffer datagram, long atUs) {
    NdnPacket packet = NdnPacket.parse(datagram).orElse(null);
    if (packet != null && packet.kind() == NdnPacket.Kind.NACK) {
      nacks.incrementAndGet();
    } else if (packet == null || !packet.isDataOf(run)) {
      return false;
    } else if (packet.view() < PlayedFlows.MAX_FLOWS) {
      log.add(player, packet.view(), packet.seq(), atUs);
    } else {
      overScheme.answered(player);
    }
    return true;
  }

  @Override
  public SendLog.Outcome perform(Step step) {
    int flow = step.flow();
    return switch (step.kind()) {
      case SEND ->
          UdpSockets.send(own[flow], run.packet(zeros, step.seq(), step.payloadBytes()), server);
      case INTEREST ->
          UdpSockets.send(faces[flow], NdnPacket.interest(step.view(), step.seq()), forwarder);
      case HELLO -> sendHello(flow, Datagrams.NO_VIEW);
      case JOIN -> join(groups[step.view()]);
      case LEAVE -> {
        groups[step.view()].leaveAt(step.seq());
        yield SendLog.Outcome.DONE;
      }
      case SHARE -> SendLog.Outcome.SKIPPED;
    };
  }

  private SendLog.Outcome sendHello(int flow, int view) {
    return UdpSockets.send(
        own[flow], run.hello(new Datagrams.Hello(setup.token(), flow, view)), server);
  }

  private static SendLog.Outcome join(GroupSocket group) {
    try {
      group.join();
      return SendLog.Outcome.DONE;
    } catch (IOException e) {
      return SendLog.Outcome.FAILED;
    }
  }

  long nacks() {
    return nacks.get();
  }
}
