package org.stormtrace.fit.traffic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.measured.Autocorrelation;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

/** A made-up game that is unlike Fortnite in every figure, and captures of it. */
public final class Games {
  static final int TICK_US = 33_333;
  static final int OPENING_S = 45;

  private Games() {}

  static Distribution uniform(int from, int to) {
    return new Distribution(List.of(from, to), List.of(0.0, 1.0));
  }

  /** Sizes are multiples of 8 wherever the lattice is. */
  static MeasuredTraffic model(PayloadSizeGrid lattice) {
    return model(lattice, 0, 0);
  }

  static MeasuredTraffic model(PayloadSizeGrid lattice, double lateShare, double runShare) {
    Downstream down =
        new Downstream(
            TICK_US,
            uniform(-2000, 2000),
            1.1,
            uniform(100, 900),
            lattice,
            new Autocorrelation(0.5, 2, 20),
            IntStream.range(0, 10)
                .mapToObj(
                    level ->
                        new Downstream.Level(0.1, 1.05, uniform(40 + 16 * level, 120 + 16 * level)))
                .toList(),
            new Burst(60, 0, 40_000, uniform(1200, 1400)),
            Optional.empty(),
            lateShare,
            runShare,
            0);
    Upstream up =
        new Upstream(
            lattice,
            new Autocorrelation(0.7, 1, 10),
            IntStream.range(0, 10)
                .mapToObj(
                    level ->
                        new Upstream.Level(
                            0.1, uniform(20_000 - 1000 * level, 26_000 - 1000 * level)))
                .toList(),
            new Upstream.Sizes(70, uniform(80, 120), uniform(24, 56)),
            new Upstream.Sizes(20, uniform(8, 32), uniform(8, 32)),
            new Burst(7, 2_000_000, 1000, uniform(800, 960)));
    return new MeasuredTraffic(
        // Without the match's part, the memory that comes out is the one that went in.
        new MeasuredTraffic.Link(250, 0, 0, 0),
        List.of(
            new MeasuredTraffic.Stage(20, 2, 1.5, uniform(600, 800), 1.5),
            new MeasuredTraffic.Stage(OPENING_S, 1.5, 1, uniform(200, 400), 1)),
        down,
        up);
  }

  /** Player 0 is eliminated by 1 after a third of the match, and 1 by the winner, 2, at its end. */
  static Conversation capture(MeasuredTraffic model, int seconds, int player) {
    int deathS = seconds / 3;
    MatchRecord match =
        new MatchRecord(
            2500,
            List.of(),
            List.of(standing(deathS), standing(seconds), standing(seconds)),
            List.of(
                new Elimination(deathS, 0, 1, 0, 0, 2, Elimination.Cause.FIGHT),
                new Elimination(seconds, 1, 2, 0, 0, 1, Elimination.Cause.FIGHT)),
            List.of(new Spectating(0, 1, deathS, seconds)),
            1,
            List.of(),
            List.of());
    LongStream.Builder timeUs = LongStream.builder();
    List<Integer> bytes = new ArrayList<>();
    BitSet down = new BitSet();
    MatchTraffic.generate(
        match,
        new FittedTraffic(model, TrafficSettings.PAPER),
        TrafficSettings.PAPER.encounterS(),
        new Seeds(1),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            if (batch.player(row) == player) {
              down.set(bytes.size(), batch.direction(row) == Direction.DOWN);
              timeUs.add(batch.timeUs(row));
              bytes.add(batch.payloadBytes(row));
            }
          }
        });
    return conversation(
        timeUs.build().toArray(), down, bytes.stream().mapToInt(size -> size).toArray(), "test");
  }

  private static Track standing(int lastSecond) {
    Track.Builder track = new Track.Builder();
    while (track.seconds() <= lastSecond) {
      track.add(0, 0, Mode.GROUND);
    }
    return track.build();
  }

  /** One client's packets, as if a table had given them. */
  public static Conversation conversation(
      long[] timeUs, BitSet down, int[] payloadBytes, String description) {
    CaptureNotes reading = CaptureNotes.ofRows(description, timeUs.length);
    PacketSeries packets = new PacketSeries();
    for (int i = 0; i < timeUs.length; i++) {
      // Every reader cuts payloads to this size.
      int bytes = Math.min(payloadBytes[i], PacketBatch.MAX_PAYLOAD_BYTES);
      packets.add(timeUs[i], 0, down.get(i), bytes);
    }
    return new Conversation(packets, description, reading);
  }
}
