package org.stormtrace.study.delay;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.cost.Share;
import org.stormtrace.traffic.PacketBatch;

/**
 * One packet of a view on its way to its receivers. A receiver may get it in two parts, the shared
 * one and its own, in which case it arrives with the later part, and is lost if either part is
 * lost.
 */
public final class ViewPacket extends Event implements DeliveryCallback {
  private static final long[] NO_UPDATES = {};

  private final SchemeTransit scheme;
  private final Receivers receivers;
  private final long timeUs;
  private final int sequence;
  private final int payloadBytes;

  // By place.
  private final byte[] parts;
  private long @Nullable [] otherPartPs;

  /** The send times of the nearby players' inputs that this packet reports to the view's player. */
  private long[] updatesSentPs = NO_UPDATES;

  ViewPacket(
      SchemeTransit scheme, Receivers receivers, long timeUs, int sequence, int payloadBytes) {
    this.scheme = scheme;
    this.receivers = receivers;
    this.timeUs = timeUs;
    this.sequence = sequence;
    this.payloadBytes = payloadBytes;
    this.parts = new byte[receivers.count()];
  }

  public int view() {
    return receivers.host(0);
  }

  public Receivers receivers() {
    return receivers;
  }

  /** When the server makes it. */
  public long timeUs() {
    return timeUs;
  }

  public long timePs() {
    return timeUs * Picoseconds.MICROSECOND;
  }

  public int sequence() {
    return sequence;
  }

  public int payloadBytes() {
    return payloadBytes;
  }

  /** The part that is the same for all receivers, which is all of it for a single one. */
  public int sharedBytes(Share shared) {
    return receivers.isWatched() ? shared.partOf(payloadBytes) : payloadBytes;
  }

  /** Sends one receiver some payload in a UDP frame of its own, unless that would be empty. */
  public void unicast(int place, int bytes) {
    if (bytes > 0) {
      expect(place);
      scheme.unicast(this, place, bytes + PacketBatch.HEADER_BYTES);
    }
  }

  public void unicastToAll(int bytes) {
    for (int place = 0; bytes > 0 && place < parts.length; place++) {
      unicast(place, bytes);
    }
  }

  /** Sends one frame, headers included, down a group's tree. */
  public void multicast(Receivers.Group group, int frameBytes) {
    if (group.tree != null) {
      for (int place : group.places) {
        expect(place);
      }
      scheme.transit().send(group.tree, timePs(), frameBytes, this);
    }
  }

  /** Counts a part on its way to a receiver. Call it if the scheme delivers that part itself. */
  public void expect(int place) {
    if (parts[place]++ == 0) {
      scheme.transit().recorder().sent(DelayKind.DOWN, 1);
      ViewSwitches.Switch change = receivers.switchAt(place);
      if (change != null) {
        change.sent();
      }
    }
  }

  /** The server makes the packet, from the inputs received since the view's previous packet. */
  @Override
  protected void happen(long nowPs) {
    updatesSentPs = scheme.transit().updates().take(view());
    scheme.transit().recorder().sent(DelayKind.UPDATE, updatesSentPs.length);
  }

  @Override
  public void arrived(int host, long sentPs, long arrivedPs) {
    int place = receivers.place(host);
    if (parts[place] == 1) {
      complete(place, sentPs, arrivedPs);
      return;
    }
    if (otherPartPs == null) {
      otherPartPs = new long[parts.length];
      Arrays.fill(otherPartPs, FifoLink.LOST);
    }
    if (otherPartPs[place] == FifoLink.LOST) {
      otherPartPs[place] = arrivedPs;
    } else {
      complete(place, timePs(), Math.max(arrivedPs, otherPartPs[place]));
    }
  }

  private void complete(int place, long sentPs, long arrivedPs) {
    Recorder recorder = scheme.transit().recorder();
    recorder.arrived(DelayKind.DOWN, receivers.host(place), sentPs, arrivedPs);
    ViewSwitches.Switch change = receivers.switchAt(place);
    if (change != null) {
      change.arrived(arrivedPs);
    }
    if (place == 0) {
      for (long updatePs : updatesSentPs) {
        recorder.arrived(DelayKind.UPDATE, view(), updatePs, arrivedPs);
      }
    }
  }
}
