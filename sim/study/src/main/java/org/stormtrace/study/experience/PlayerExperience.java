package org.stormtrace.study.experience;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.histogram.CompactDelays;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.world.Fight;

/** What one player gets in one match under one scheme, as a player and then as a spectator. */
public final class PlayerExperience {
  private final CompactDelays down;
  private final CompactDelays up;
  private final CompactDelays inFights;
  private final FightDelays duelsDown;
  private final FightDelays duelsUp;
  private final Stalls stalls;
  private final @Nullable PlayerTimeline timeline;
  private long firstSentPs = Long.MAX_VALUE;
  private long lastSentPs;
  private long lastDelayPs = -1;
  private double delayChangesPs;

  /** The two delays are the least that the player's routes have. */
  PlayerExperience(
      long downPs,
      long upPs,
      long stallPs,
      SchemeDelays pooled,
      @Nullable PlayerTimeline timeline) {
    this.down = new CompactDelays(downPs, pooled.of(DelayKind.DOWN));
    this.up = new CompactDelays(upPs, pooled.of(DelayKind.UP));
    this.inFights = new CompactDelays(downPs, null);
    this.duelsDown = new FightDelays(0);
    this.duelsUp = new FightDelays(upPs);
    this.stalls =
        new Stalls(downPs, stallPs, timeline == null ? (fromPs, toPs) -> {} : timeline::stalled);
    this.timeline = timeline;
  }

  void sentDown(long sentPs, int sequence, boolean isInFight) {
    down.sent();
    stalls.sent(sentPs, sequence);
    firstSentPs = Math.min(firstSentPs, sentPs);
    lastSentPs = Math.max(lastSentPs, sentPs);
    if (isInFight) {
      inFights.sent();
    }
    if (timeline != null) {
      timeline.sent(sentPs);
    }
  }

  void arrivedDown(long sentPs, int sequence, long arrivedPs, boolean isInFight) {
    long delayPs = arrivedPs - sentPs;
    down.arrived(delayPs);
    stalls.arrived(sentPs, sequence, arrivedPs);

    delayChangesPs += lastDelayPs < 0 ? 0 : (double) Math.abs(delayPs - lastDelayPs);
    lastDelayPs = delayPs;
    if (isInFight) {
      inFights.arrived(delayPs);
      duelsDown.arrived(sentPs, delayPs);
    }
    if (timeline != null) {
      timeline.arrived(sentPs, delayPs);
    }
  }

  void arrivedUp(long sentPs, long arrivedPs, boolean isInFight) {
    up.sent();
    up.arrived(arrivedPs - sentPs);
    if (isInFight) {
      duelsUp.arrived(sentPs, arrivedPs - sentPs);
    }
  }

  void finish() {
    stalls.finish();
    down.finish();
    up.finish();
    inFights.finish();
  }

  /** The median delay up plus the median delay down; NaN if nothing arrived in one direction. */
  double roundTripMs(Fight fight) {
    return (duelsUp.medianUs(fight) + duelsDown.medianUs(fight)) / 1000;
  }

  public CompactDelays down() {
    return down;
  }

  public CompactDelays up() {
    return up;
  }

  /** The packets of the player's own view whose activity is an encounter. */
  public CompactDelays inFights() {
    return inFights;
  }

  /** The mean absolute difference between the delays of successive packets that were received. */
  public double jitterMs() {
    return delayChangesMs() / (double) delayChanges();
  }

  double delayChangesMs() {
    return delayChangesPs / Picoseconds.MILLISECOND;
  }

  long delayChanges() {
    return Math.max(0, down.received() - 1);
  }

  public int stalls() {
    return stalls.count();
  }

  public double stalledS() {
    return (double) stalls.stalledPs() / Picoseconds.SECOND;
  }

  /** From the server's first packet to the player until its last, or until a later stall ends. */
  public double connectedS() {
    return (double) Math.max(0, Math.max(lastSentPs, stalls.lastEndAtServerPs()) - firstSentPs)
        / Picoseconds.SECOND;
  }

  public Optional<PlayerTimeline> timeline() {
    return Optional.ofNullable(timeline);
  }
}
