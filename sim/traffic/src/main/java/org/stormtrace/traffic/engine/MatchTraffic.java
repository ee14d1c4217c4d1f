package org.stormtrace.traffic.engine;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;

/**
 * Makes a finished match's packets, a second at a time. A view is drawn once, and copied to its
 * spectators.
 */
public final class MatchTraffic {
  public static final int MAX_FANOUT_GAP_US = 100_000;

  private final MatchRecord match;
  private final TrafficModel.Run model;
  private final Encounters encounters;
  private final Audience audience;
  private final SecondOfPackets packets = new SecondOfPackets();
  private final SecondOfPackets unsortedUp = new SecondOfPackets();
  private final PacketCollector out;
  private final Fanout copies;
  private final boolean wholeTable;
  private final int[] nextSeq;
  private final State[] stateOf;
  private final Activity[] activityOf;

  private MatchTraffic(
      MatchRecord match, TrafficModel.Run model, int encounterLengthS, PacketSink sink) {
    this.match = match;
    this.model = model;
    this.encounters = new Encounters(match, encounterLengthS);
    this.audience = new Audience(match);
    this.out = new PacketCollector(sink);
    this.copies = new Fanout(audience, model.fanoutGapUs(), out);
    this.wholeTable = !(sink instanceof StudySink);
    this.nextSeq = new int[match.players()];
    this.stateOf = new State[match.players()];
    this.activityOf = new Activity[match.players()];
  }

  /**
   * Streams every packet from time 0 up to the last elimination. A {@link StudySink} gets less.
   *
   * @param encounterLengthS how long an encounter lasts before an elimination, in a match that
   *     records no fights
   */
  public static void generate(
      MatchRecord match, TrafficModel model, int encounterLengthS, Seeds seeds, PacketSink sink) {
    new MatchTraffic(match, model.start(match, seeds.value()), encounterLengthS, sink).run();
  }

  private void run() {
    for (int second = 0; second < match.durationS(); second++) {
      audience.advanceTo(second);
      encounters.advanceTo(second);
      draw(second);
      packets.sort();
      deliver((long) second * SecondOfPackets.MICROS);
    }
    out.flush();
  }

  private void draw(int second) {
    packets.clear();
    unsortedUp.clear();
    Activity calm = second < model.openingEndS() ? Activity.OPENING : Activity.NORMAL;
    for (int player = 0; player < stateOf.length; player++) {
      int view = audience.viewOf(player);
      if (view == Audience.NOBODY) {
        continue;
      }
      State state = view == player ? State.PLAY : State.SPECTATE;
      Activity activity = encounters.involve(view) ? Activity.ENCOUNTER : calm;
      stateOf[player] = state;
      activityOf[player] = activity;
      SecondOfPackets up = wholeTable ? packets : unsortedUp;
      up.select(player, Direction.UP);
      model.up(player, second, state, up);
      if (state == State.PLAY) {
        packets.select(player, Direction.DOWN);
        model.down(player, second, activity, packets);
      }
    }
  }

  private void deliver(long secondUs) {
    for (int i = 0; i < unsortedUp.size(); i++) {
      sendUp(secondUs + unsortedUp.offsetUs(i), unsortedUp.player(i), unsortedUp.payloadBytes(i));
    }
    for (int i = 0; i < packets.size(); i++) {
      long timeUs = secondUs + packets.offsetUs(i);
      copies.sendUpTo(timeUs);
      int player = packets.player(i);
      int bytes = packets.payloadBytes(i);
      if (packets.isDown(i)) {
        Activity activity = activityOf[player];
        int seq = nextSeq[player]++;
        out.add(timeUs, player, bytes, State.PLAY, activity, player, seq);
        if (wholeTable) {
          copies.add(timeUs, player, seq, bytes, activity);
        }
      } else {
        sendUp(timeUs, player, bytes);
      }
    }
    copies.sendUpTo(secondUs + SecondOfPackets.MICROS - 1);
  }

  private void sendUp(long timeUs, int player, int bytes) {
    out.add(
        timeUs,
        player,
        bytes,
        stateOf[player],
        activityOf[player],
        PacketBatch.NO_VIEW,
        PacketBatch.NO_VIEW);
  }
}
