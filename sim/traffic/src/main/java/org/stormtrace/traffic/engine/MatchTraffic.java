package org.stormtrace.traffic.engine;

import org.jspecify.annotations.Nullable;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;

/**
 * Makes a finished match's packets, a second at a time. A view is drawn once, and copied to its
 * spectators.
 */
public final class MatchTraffic {
  private final MatchRecord match;
  private final TrafficModel model;
  private final Encounters encounters;
  private final Audience audience;
  private final SecondOfPackets packets = new SecondOfPackets();
  private final PacketCollector out;
  private final int[] nextSeq;
  private final byte[] kindOf;

  private MatchTraffic(
      MatchRecord match, TrafficModel model, int encounterLengthS, PacketSink sink) {
    this.match = match;
    this.model = model;
    this.encounters = new Encounters(match, encounterLengthS);
    this.audience = new Audience(match);
    this.out = new PacketCollector(sink);
    this.nextSeq = new int[match.players()];
    this.kindOf = new byte[match.players()];
  }

  /** Streams every packet from time 0 up to the last elimination. */
  public static void generate(
      MatchRecord match, TrafficSettings settings, Seeds seeds, PacketSink sink) {
    generate(match, settings, null, seeds, sink);
  }

  /** The same, with fitted traffic in place of the paper's unless that is null. */
  public static void generate(
      MatchRecord match,
      TrafficSettings settings,
      @Nullable MeasuredTraffic measured,
      Seeds seeds,
      PacketSink sink) {
    TrafficModel model =
        measured == null
            ? new PaperTraffic(settings, match, seeds)
            : new FittedTraffic(measured, match, settings.encounterS(), seeds);
    new MatchTraffic(match, model, settings.encounterS(), sink).run();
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
    Activity calm = second < model.openingEndS() ? Activity.OPENING : Activity.NORMAL;
    for (int player = 0; player < kindOf.length; player++) {
      int view = audience.viewOf(player);
      if (view == Audience.NOBODY) {
        continue;
      }
      State state = view == player ? State.PLAY : State.SPECTATE;
      Activity activity = encounters.involve(view) ? Activity.ENCOUNTER : calm;
      kindOf[player] = PacketBatch.kind(state, activity);
      packets.select(player, Direction.UP);
      model.up(player, second, state, packets);
      if (state == State.PLAY) {
        packets.select(player, Direction.DOWN);
        model.down(player, second, activity, packets);
      }
    }
  }

  private void deliver(long secondUs) {
    for (int i = 0; i < packets.size(); i++) {
      long timeUs = secondUs + packets.offsetUs(i);
      int player = packets.player(i);
      int bytes = packets.payloadBytes(i);
      if (packets.isDown(i)) {
        int seq = nextSeq[player]++;
        out.add(timeUs, player, bytes, kindOf[player], player, seq);
        for (int watcher = audience.firstWatcher(player);
            watcher != Audience.NOBODY;
            watcher = audience.nextWatcher(watcher)) {
          out.add(timeUs, watcher, bytes, kindOf[watcher], player, seq);
        }
      } else {
        out.add(timeUs, player, bytes, kindOf[player], PacketBatch.NO_VIEW, PacketBatch.NO_VIEW);
      }
    }
  }
}
