package org.stormtrace.study.delay;

import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.Transit;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.traffic.PacketBatch;

/** Follows one packet of a view to its receivers. As an event, it is the making of the packet. */
final class TrackedPacket extends Event implements ViewPacket, DeliveryCallback {
  // A receiver's state is one of these, or else the number of parts that it still needs.
  private static final byte NOT_SENT = 0;
  private static final byte COMPLETE = -1;

  /** Its only part is a spectator's copy, whose delay counts from the time in the packet table. */
  private static final byte COPY_HELD = -2;

  private static final byte COPY_SENT = -3;

  private final SchemeTransit scheme;
  private final ViewReceivers receivers;
  private final long madePs;
  private final int sequence;
  private final int payloadBytes;
  private final boolean isEncounter;

  /** By place. */
  private final byte[] states;

  /** The send times of the nearby players' inputs that this packet reports to the view's player. */
  private long[] updatesSentPs = Updates.NONE;

  TrackedPacket(
      SchemeTransit scheme,
      ViewReceivers receivers,
      long madePs,
      int sequence,
      int payloadBytes,
      boolean isEncounter) {
    this.scheme = scheme;
    this.receivers = receivers;
    this.madePs = madePs;
    this.sequence = sequence;
    this.payloadBytes = payloadBytes;
    this.isEncounter = isEncounter;
    this.states = new byte[receivers.countWithHidden()];
  }

  @Override
  public int view() {
    return receivers.hostWithHidden(0);
  }

  @Override
  public ViewReceivers receivers() {
    return receivers;
  }

  @Override
  public long timePs() {
    return madePs;
  }

  @Override
  public int sequence() {
    return sequence;
  }

  @Override
  public int payloadBytes() {
    return payloadBytes;
  }

  @Override
  public int sharedPayloadBytes() {
    return receivers.isWatched() ? scheme.shared.partOf(payloadBytes) : payloadBytes;
  }

  @Override
  public void unicast(int host, int bytes) {
    if (bytes == 0) {
      return;
    }
    scheme.requireDispatching(this);
    int place = receivers.place(host);
    int frameBytes = QueuedTransit.frame(bytes < 0 ? bytes : bytes + PacketBatch.HEADER_BYTES);
    boolean isCopy = place > 0 && host < scheme.network.players();
    if (isCopy && states[place] == NOT_SENT) {
      states[place] = COPY_HELD;
    } else {
      expect(host);
    }
    if (isCopy) {
      scheme.hold(this, host, frameBytes);
    } else {
      scheme.sendWithPacket(scheme.network.toHost(host), frameBytes);
    }
  }

  /** Notes that a copy which was held for a spectator leaves. */
  void copyLeaves(int host, long sentPs) {
    int place = receivers.place(host);
    if (states[place] == COPY_HELD) {
      states[place] = COPY_SENT;
      countSent(place, host, sentPs);
    }
  }

  @Override
  public void multicast(Transit.Group group, int frameBytes) {
    scheme.requireDispatching(this);
    QueuedTransit.Hosts members = scheme.transit.own(group);
    Route tree = members.tree();
    if (tree != null) {
      for (int host : members.hosts()) {
        expect(host);
      }
      scheme.sendWithPacket(tree, QueuedTransit.frame(frameBytes));
    }
  }

  @Override
  public void expect(int host) {
    int place = receivers.place(host);
    byte state = states[place];
    if (state == NOT_SENT || state == COPY_HELD) {
      states[place] = (byte) (state == NOT_SENT ? 1 : 2);
      countSent(place, host, madePs);
    } else if (state > 0 && state < Byte.MAX_VALUE) {
      states[place]++;
    } else {
      throw new IllegalStateException(
          "a packet has at most 127 parts for a host, and all must be announced before one"
              + " arrives");
    }
  }

  private void countSent(int place, int host, long sentPs) {
    scheme.recorder.sentDown(host, sentPs, isEncounter && place == 0);
    ViewSwitches.Switch change = receivers.switchAt(place);
    if (change != null) {
      change.sent();
    }
  }

  /** The server makes the packet, from the inputs received since the view's previous packet. */
  @Override
  protected void happen(long nowPs) {
    updatesSentPs = scheme.updates.take(view());
    scheme.recorder.sent(DelayKind.UPDATE, updatesSentPs.length);
  }

  /** From a frame that the scheme sent itself. */
  @Override
  public void arrived(int host, long arrivedPs) {
    int place = receivers.place(host);
    if (states[place] == NOT_SENT) {
      throw new IllegalStateException(
          "a packet arrived at host " + host + ", which did not expect it");
    }
    scheme.checkArrival(host, madePs, arrivedPs);
    arrived(host, madePs, arrivedPs);
  }

  @Override
  public void arrived(int host, long sentPs, long arrivedPs) {
    if (scheme.mayReorder(host)) {
      scheme.events.add(Event.of(nowPs -> partArrived(host, sentPs, nowPs)), arrivedPs);
    } else {
      partArrived(host, sentPs, arrivedPs);
    }
  }

  private void partArrived(int host, long frameSentPs, long arrivedPs) {
    int place = receivers.place(host);
    byte state = states[place];
    if (state > 1) {
      states[place]--;
    } else if (state == 1 || state == COPY_SENT) {
      states[place] = COMPLETE;
      complete(place, host, state == COPY_SENT ? frameSentPs : madePs, arrivedPs);
    }
  }

  private void complete(int place, int host, long sentPs, long arrivedPs) {
    Recorder recorder = scheme.recorder;
    recorder.arrivedDown(host, sentPs, arrivedPs, isEncounter && place == 0);
    ViewSwitches.Switch change = receivers.switchAt(place);
    if (change != null) {
      change.arrived(arrivedPs);
    }
    if (place == 0 && updatesSentPs.length > 0) {
      recorder.updatesArrived(host, updatesSentPs, arrivedPs);
    }
  }
}
