package org.stormtrace.study.delay;

import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.Transit;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.traffic.PacketBatch;

/** Follows one packet of a view to its receivers. Its event runs when the packet is made. */
final class TrackedPacket extends Event implements ViewPacket, DeliveryCallback {
  // A receiver's state is one of these, or else the number of parts that it still needs.
  private static final byte UNDECIDED = 0;
  private static final byte COMPLETE = -1;
  private static final byte SKIPPED = -2;

  /** It counts as sent, but no part has been announced. */
  private static final byte OWED = -3;

  /** Its only part is a spectator's copy, whose delay counts from the time in the packet table. */
  private static final byte COPY_HELD = -4;

  private final PacketSender sender;
  private final ViewReceivers receivers;
  private final long madePs;
  private final int sequence;
  private final int payloadBytes;
  private final boolean isEncounter;

  /** By place. */
  private final byte[] states;

  /** By place: how much later than the packet a copy left. Null while none did. */
  private int @Nullable [] copyLagsUs;

  /** The send times of the nearby players' inputs that this packet reports to the view's player. */
  private long[] updatesSentPs = Updates.NONE;

  TrackedPacket(
      PacketSender sender,
      ViewReceivers receivers,
      long madePs,
      int sequence,
      int payloadBytes,
      boolean isEncounter) {
    this.sender = sender;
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
    return receivers.isWatched() ? sender.shared.partOf(payloadBytes) : payloadBytes;
  }

  @Override
  public void unicast(int host, int bytes) {
    if (bytes == 0) {
      return;
    }
    sender.requireDispatching(this);
    int place = receivers.place(host);
    int frameBytes = QueuedTransit.frame(bytes < 0 ? bytes : bytes + PacketBatch.HEADER_BYTES);
    boolean isCopy = place > 0 && host < sender.network.players();
    if (isCopy && states[place] == UNDECIDED) {
      states[place] = COPY_HELD;
    } else {
      expect(host);
    }
    if (isCopy) {
      sender.hold(this, host, frameBytes);
    } else {
      sender.sendWithPacket(sender.network.toHost(host), frameBytes);
    }
  }

  /** Notes that a copy which was held for a spectator leaves. */
  void copyLeaves(int host, long sentPs) {
    int place = receivers.place(host);
    if (states[place] == COPY_HELD) {
      states[place] = 1;
      countSent(place, host, sentPs);
      if (sentPs > madePs) {
        copyLagsUs = copyLagsUs == null ? new int[states.length] : copyLagsUs;
        copyLagsUs[place] = (int) ((sentPs - madePs) / Picoseconds.MICROSECOND);
      }
    }
  }

  @Override
  public void multicast(Transit.Group group, int frameBytes) {
    sender.requireDispatching(this);
    QueuedTransit.Hosts members = sender.transit.own(group);
    Route tree = members.tree();
    if (tree != null) {
      for (int host : members.hosts()) {
        expect(host);
      }
      sender.sendWithPacket(tree, QueuedTransit.frame(frameBytes));
    }
  }

  @Override
  public void expect(int host) {
    int place = receivers.place(host);
    byte state = states[place];
    if (state == UNDECIDED || state == COPY_HELD) {
      states[place] = (byte) (state == UNDECIDED ? 1 : 2);
      countSent(place, host, madePs);
    } else if (state == OWED) {
      states[place] = 1;
    } else if (state > 0 && state < Byte.MAX_VALUE) {
      states[place]++;
    } else {
      throw new IllegalStateException(
          state == SKIPPED
              ? "host " + host + " was skipped, has left, or needs no payload"
              : "a packet has at most 127 parts for a host, all announced in the call that sends"
                  + " the first");
    }
  }

  @Override
  public void skip(int host) {
    sender.requireDispatching(this);
    int place = receivers.place(host);
    if (states[place] != UNDECIDED) {
      throw new IllegalStateException("host " + host + " has a part, and so cannot be skipped");
    }
    states[place] = SKIPPED;
  }

  /** Every receiver for which the scheme has done nothing yet is still owed the packet. */
  void endDispatch() {
    for (int place = 0; place < states.length; place++) {
      if (states[place] == UNDECIDED) {
        int host = receivers.hostWithHidden(place);
        boolean isOwed = payloadBytes > 0 && sender.isConnected(host);
        states[place] = isOwed ? OWED : SKIPPED;
        if (isOwed) {
          countSent(place, host, madePs);
        }
      }
    }
  }

  private void countSent(int place, int host, long sentPs) {
    sender.recorder.sentDown(host, sentPs, sequence, isEncounter && place == 0);
    ViewSwitches.Switch change = receivers.switchAt(place);
    if (change != null) {
      change.sent();
    }
  }

  /** The server makes the packet, from the inputs received since the view's previous packet. */
  @Override
  protected void happen(long nowPs) {
    updatesSentPs = sender.updates.take(view());
    sender.recorder.sent(DelayKind.UPDATE, updatesSentPs.length);
  }

  /** From a frame that the scheme sent itself. */
  @Override
  public void arrived(int host, long arrivedPs) {
    int place = receivers.place(host);
    if (states[place] == UNDECIDED || states[place] == OWED || states[place] == SKIPPED) {
      throw new IllegalStateException(
          "a packet arrived at host " + host + ", which did not expect it");
    }
    sender.checkArrival(host, madePs, arrivedPs);
    // A duplicate may leave before the spectator's copy, from whose time the delay counts.
    copyLeaves(host, madePs);
    arrived(host, madePs, Math.max(arrivedPs, sentPs(place) + sender.leastDelayPs(host)));
  }

  @Override
  public void arrived(int host, long sentPs, long arrivedPs) {
    if (host == PacketNetwork.NO_HOST) {
      return;
    }
    if (sender.mayReorder(host)) {
      sender.events.add(Event.of(nowPs -> partArrived(host, nowPs)), arrivedPs);
    } else {
      partArrived(host, arrivedPs);
    }
  }

  private long sentPs(int place) {
    return copyLagsUs == null ? madePs : madePs + copyLagsUs[place] * Picoseconds.MICROSECOND;
  }

  private void partArrived(int host, long arrivedPs) {
    int place = receivers.place(host);
    byte state = states[place];
    if (state > 1) {
      states[place]--;
    } else if (state == 1) {
      states[place] = COMPLETE;
      complete(place, host, sentPs(place), arrivedPs);
    }
  }

  private void complete(int place, int host, long sentPs, long arrivedPs) {
    Recorder recorder = sender.recorder;
    recorder.arrivedDown(host, sentPs, sequence, arrivedPs, isEncounter && place == 0);
    ViewSwitches.Switch change = receivers.switchAt(place);
    if (change != null) {
      change.arrived(arrivedPs);
    }
    if (place == 0 && updatesSentPs.length > 0) {
      recorder.updatesArrived(host, updatesSentPs, arrivedPs);
    }
  }
}
