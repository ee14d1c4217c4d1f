package org.stormtrace.study.engine;

import java.util.Arrays;
import org.stormtrace.study.View;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.cost.FrameSums;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.Numbered;

/** Collects one view's packets for a second. */
final class ViewBuffer implements View {
  private final int player;
  private final Share shared;
  private final Crowd crowd;
  private final FrameSums frames = new FrameSums();
  private int[] receivers = {};
  private int[] viewerLinks = {};
  private int[] links = {};
  private boolean changed;
  private int packets;
  private long[] timeUs = new long[32];
  private int[] seq = new int[32];
  private int[] payloadBytes = new int[32];
  private int[] sharedBytes = new int[32];

  ViewBuffer(int player, Share shared, Crowd crowd) {
    this.player = player;
    this.shared = shared;
    this.crowd = crowd;
  }

  /** Begins a second with the same receivers as the last. */
  void startSecond() {
    packets = 0;
    frames.clear();
    changed = false;
  }

  /** Takes the players who now get this view, and asks the crowd for its viewers. */
  void setReceivers(int[] now, Tree tree) {
    int[] viewerLinksNow = crowd.linksOf(player);
    changed = !Arrays.equals(receivers, now) || !Arrays.equals(viewerLinks, viewerLinksNow);
    if (changed) {
      receivers = now;
      viewerLinks = viewerLinksNow;
      links = tree.linksTo(receivers, viewerLinks);
    }
  }

  void add(long atUs, int viewSeq, int payload) {
    if (packets == seq.length) {
      timeUs = Arrays.copyOf(timeUs, 2 * packets);
      seq = Arrays.copyOf(seq, 2 * packets);
      payloadBytes = Arrays.copyOf(payloadBytes, 2 * packets);
      sharedBytes = Arrays.copyOf(sharedBytes, 2 * packets);
    }
    timeUs[packets] = atUs;
    seq[packets] = viewSeq;
    payloadBytes[packets] = payload;
    sharedBytes[packets] = isWatched() ? shared.partOf(payload) : payload;
    frames.add(payload, sharedBytes[packets]);
    packets++;
  }

  /** The player, its spectators and its viewers. */
  int groupSize() {
    return receivers.length + crowd.watching(player);
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public int[] receivers() {
    return receivers.clone();
  }

  @Override
  public int[] viewerLinks() {
    return viewerLinks.clone();
  }

  @Override
  public int viewers(int link) {
    return crowd.watching(player, link);
  }

  @Override
  public int newViewers(int link, int sinceS) {
    return crowd.arrivedSince(player, link, sinceS);
  }

  @Override
  public boolean isWatched() {
    return receivers.length > 1 || viewerLinks.length > 0;
  }

  @Override
  public int[] links() {
    return links.clone();
  }

  @Override
  public boolean hasChanged() {
    return changed;
  }

  @Override
  public int packets() {
    return packets;
  }

  @Override
  public long timeUs(int packet) {
    return timeUs[existing(packet)];
  }

  @Override
  public int sequence(int packet) {
    return seq[existing(packet)];
  }

  @Override
  public int payloadBytes(int packet) {
    return payloadBytes[existing(packet)];
  }

  @Override
  public int sharedPayloadBytes(int packet) {
    return sharedBytes[existing(packet)];
  }

  @Override
  public long frameBytes(int firstPacket) {
    return frames.whole(existingOrEnd(firstPacket));
  }

  @Override
  public long sharedFrameBytes(int firstPacket) {
    return frames.shared(existingOrEnd(firstPacket));
  }

  @Override
  public long ownFrameBytes(int firstPacket) {
    return frames.own(existingOrEnd(firstPacket));
  }

  // Beyond this second's packets, the arrays still hold those of earlier seconds.
  private int existing(int packet) {
    return Numbered.checked("packet", packet, 0, packets);
  }

  private int existingOrEnd(int packet) {
    return Numbered.checked("packet", packet, 0, packets + 1);
  }
}
