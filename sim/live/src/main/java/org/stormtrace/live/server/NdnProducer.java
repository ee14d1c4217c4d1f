package org.stormtrace.live.server;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.live.wire.NdnPacket;

/**
 * Holds each Interest until its packet is made, and answers late ones from the recent packets. One
 * Data answers all Interests that wait on a face.
 */
final class NdnProducer {
  /** An Interest comes up to a second early, and lives for a second. */
  private static final long KEPT_US = 3_000_000;

  /** The most names, and the most waiting faces, that are remembered. */
  private static final int MAX_KEPT = 500_000;

  private static final class Entry {
    final long sinceUs = HostClock.nowUs();
    final Set<UdpPeer> waiting = new LinkedHashSet<>(2);
    @Nullable ByteBuffer data;
    int answersLeft;
  }

  private final Datagrams run;
  private final Predicate<InetAddress> isAllowed;
  private final Map<Long, Entry> entries = new LinkedHashMap<>();
  private int waitingFaces;

  NdnProducer(Datagrams run, Predicate<InetAddress> isAllowed) {
    this.run = run;
    this.isAllowed = isAllowed;
  }

  /** False if the datagram is no Interest, or is from an address that is not allowed. */
  synchronized boolean receive(ByteBuffer datagram, UdpPeer face) {
    NdnPacket interest =
        isAllowed.test(face.address().getAddress()) ? NdnPacket.parse(datagram).orElse(null) : null;
    if (interest == null || interest.kind() != NdnPacket.Kind.INTEREST) {
      return false;
    }
    forgetOld();
    if (interest.view() == NdnPacket.HELLO_VIEW) {
      face.send(NdnPacket.data(run, interest.view(), interest.seq(), Datagrams.HEADER_BYTES));
    } else if (entries.size() < MAX_KEPT && waitingFaces < MAX_KEPT) {
      Entry entry = entry(interest.view(), interest.seq());
      if (entry.data == null) {
        waitingFaces += entry.waiting.add(face) ? 1 : 0;
      } else {
        answer(entry, face);
      }
    }
    return true;
  }

  synchronized SendLog.Outcome publish(Step packet) {
    forgetOld();
    Entry entry = entry(packet.view(), packet.seq());
    entry.data = NdnPacket.data(run, packet.view(), packet.seq(), packet.payloadBytes());
    // Forwarders may repeat an Interest, but nobody can draw copies without end.
    entry.answersLeft = 4 * packet.receivers().length;
    SendLog.Outcome outcome = SendLog.Outcome.DONE;
    for (UdpPeer face : entry.waiting) {
      outcome = answer(entry, face) == SendLog.Outcome.FAILED ? SendLog.Outcome.FAILED : outcome;
    }
    waitingFaces -= entry.waiting.size();
    entry.waiting.clear();
    return outcome;
  }

  private SendLog.Outcome answer(Entry entry, UdpPeer face) {
    if (entry.answersLeft == 0 || !isAllowed.test(face.address().getAddress())) {
      return SendLog.Outcome.SKIPPED;
    }
    entry.answersLeft--;
    return face.send(requireNonNull(entry.data).rewind());
  }

  private Entry entry(int view, int seq) {
    return entries.computeIfAbsent((long) seq * NdnPacket.HELLO_VIEW + view, unused -> new Entry());
  }

  private void forgetOld() {
    long oldestUs = HostClock.nowUs() - KEPT_US;
    for (Iterator<Entry> oldest = entries.values().iterator(); oldest.hasNext(); oldest.remove()) {
      Entry entry = oldest.next();
      if (entry.sinceUs >= oldestUs) {
        return;
      }
      waitingFaces -= entry.waiting.size();
    }
  }
}
