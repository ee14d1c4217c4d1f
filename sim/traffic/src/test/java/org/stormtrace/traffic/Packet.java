package org.stormtrace.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.world.MatchRecord;

/** A row of the packet table. */
public record Packet(
    long timeUs, int player, int bytes, State state, Activity activity, int view, int seq) {
  public static List<Packet> all(MatchRecord match, TrafficModel model) {
    List<Packet> packets = new ArrayList<>();
    MatchTraffic.generate(match, model, 5, new Seeds(1), batch -> packets.addAll(of(batch)));
    return packets;
  }

  public static List<Packet> of(PacketBatch batch) {
    return IntStream.range(0, batch.size())
        .mapToObj(
            row ->
                new Packet(
                    batch.timeUs(row),
                    batch.player(row),
                    batch.payloadBytes(row),
                    batch.state(row),
                    batch.activity(row),
                    batch.view(row),
                    batch.viewSeq(row)))
        .toList();
  }

  public int second() {
    return (int) (timeUs / 1_000_000);
  }

  public boolean isDown() {
    return view != PacketBatch.NO_VIEW;
  }

  public boolean isCopy() {
    return isDown() && view != player;
  }

  public Packet at(long otherUs) {
    return new Packet(otherUs, player, bytes, state, activity, view, seq);
  }
}
