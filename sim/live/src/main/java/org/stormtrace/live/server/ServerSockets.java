package org.stormtrace.live.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.end.Pacer;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.live.wire.Endpoints;

/**
 * The server's side of UDP, and the one place that decides who is sent anything. A flow gets
 * packets only after a hello with its host's token has come from that host's address, and only
 * while the host's control connection lasts.
 */
final class ServerSockets implements Pacer.Performer {
  final Datagrams run = new Datagrams(new SecureRandom().nextInt());
  final ReceiptLog received = new ReceiptLog();

  private final LiveScheme scheme;
  private final List<RemoteHost> hosts;
  private final Assignment assignment;
  private final NdnProducer producer;
  private final InetSocketAddress[] groupOfView;
  private final ByteBuffer zeros = Datagrams.newBuffer();
  private final AtomicReferenceArray<@Nullable UdpPeer> peerOfFlow;
  private final Map<InetSocketAddress, Integer> flowOfAddress = new HashMap<>();
  private final Set<RemoteHost> greeted = ConcurrentHashMap.newKeySet();

  ServerSockets(
      LiveScheme scheme,
      List<RemoteHost> hosts,
      Assignment assignment,
      Set<InetAddress> forwarders) {
    this.scheme = scheme;
    this.hosts = hosts;
    this.assignment = assignment;
    peerOfFlow = new AtomicReferenceArray<>(assignment.flows().count());
    groupOfView =
        new InetSocketAddress[scheme == LiveScheme.MULTICAST ? assignment.flows().players() : 0];
    Arrays.setAll(groupOfView, view -> Endpoints.group(hosts.get(0).link.local(), view));
    producer =
        new NdnProducer(
            run,
            address ->
                greeted.stream()
                    .anyMatch(
                        host ->
                            host.isPresent()
                                && (host.address().equals(address)
                                    || forwarders.contains(address))));
  }

  UdpSockets.Handler handlerOf(DatagramChannel channel) {
    return (datagram, from, atUs) -> {
      int seq = run.seq(datagram);
      if (seq == Datagrams.HELLO) {
        return run.readHello(datagram)
            .filter(hello -> greet(hello, new UdpPeer(channel, from)))
            .isPresent();
      }
      Integer flow = flowOfAddress.get(from);
      if (seq >= 0 && flow != null) {
        hosts.get(assignment.hostOf(flow)).heard(atUs);
        received.add(flow, Datagrams.NO_VIEW, seq, atUs);
        return true;
      }
      return scheme == LiveScheme.NDN && producer.receive(datagram, new UdpPeer(channel, from));
    };
  }

  private boolean greet(Datagrams.Hello hello, UdpPeer peer) {
    int number = assignment.hostOf(hello.flow());
    RemoteHost host = number == Assignment.NO_HOST ? null : hosts.get(number);
    boolean asksForGroup = hello.view() >= 0 && hello.view() < groupOfView.length;
    if (host == null
        || !host.isPresent()
        || !host.token.equals(hello.token())
        || !host.address().equals(peer.address().getAddress())) {
      return false;
    }
    UdpPeer former = peerOfFlow.getAndSet(hello.flow(), peer);
    if (former != null) {
      flowOfAddress.remove(former.address(), hello.flow());
    }
    flowOfAddress.put(peer.address(), hello.flow());
    greeted.add(host);
    UdpSockets.send(
        peer.channel(),
        run.answer(hello),
        asksForGroup ? groupOfView[hello.view()] : peer.address());
    return true;
  }

  @Override
  public SendLog.Outcome perform(Step step) {
    if (step.kind() == Step.Kind.SEND) {
      UdpPeer peer = peerOf(step.flow());
      return peer == null
          ? SendLog.Outcome.SKIPPED
          : peer.send(run.packet(zeros, step.seq(), step.payloadBytes()));
    }
    for (int player : step.receivers()) {
      UdpPeer member = peerOf(player);
      if (member != null) {
        return scheme == LiveScheme.NDN
            ? producer.publish(step)
            : UdpSockets.send(
                member.channel(),
                run.packet(zeros, step.seq(), step.payloadBytes()),
                groupOfView[step.view()]);
      }
    }
    return SendLog.Outcome.SKIPPED;
  }

  private @Nullable UdpPeer peerOf(int flow) {
    return hosts.get(assignment.hostOf(flow)).isPresent() ? peerOfFlow.get(flow) : null;
  }
}
