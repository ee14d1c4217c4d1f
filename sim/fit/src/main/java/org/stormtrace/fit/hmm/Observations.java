package org.stormtrace.fit.hmm;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.capture.conversation.PacketSeries;

/** What training needs from some series: gaps and sizes each way, and who was playing. */
final class Observations {
  // A flow that the server answers no more often than this is a stray request, not a player.
  private static final int STRAY_PACKETS = 2;

  final long[] serverGapsUs;
  final long[] serverBytes;
  final long[] clientGapsUs;
  final long[] clientBytes;

  /** Where each series ends among the server's packets. */
  final int[] ends;

  final BitSet stray = new BitSet();

  /** The number of players, averaged over time; 0 if there were none. */
  final double meanPlayers;

  private static final class PlayerFlow {
    int packets;
    long firstUs;
    long lastUs;
    long lastUpUs = Long.MIN_VALUE;
  }

  Observations(List<PacketSeries> inputs) {
    LongStream.Builder downGaps = LongStream.builder();
    LongStream.Builder downBytes = LongStream.builder();
    LongStream.Builder upGaps = LongStream.builder();
    LongStream.Builder upBytes = LongStream.builder();
    IntStream.Builder closed = IntStream.builder();
    int count = 0;
    double playedUs = 0;
    double watchedUs = 0;
    for (PacketSeries series : inputs) {
      int[] down = series.downRows();
      if (down.length < 2) {
        continue;
      }
      Map<Integer, PlayerFlow> players = players(series, down);
      for (int i = 1; i < down.length; i++) {
        downGaps.add(ObservedValues.bounded(series.timeUs(down[i]) - series.timeUs(down[i - 1])));
        downBytes.add(series.payloadBytes(down[i]));
        stray.set(count++, !players.containsKey(series.client(down[i])));
      }
      closed.add(count);
      watchedUs += (double) (series.timeUs(down[down.length - 1]) - series.timeUs(down[0]));
      for (PlayerFlow flow : players.values()) {
        playedUs += (double) (flow.lastUs - flow.firstUs);
      }
      for (int row : series.upRows()) {
        PlayerFlow flow = players.get(series.client(row));
        if (flow != null) {
          if (flow.lastUpUs != Long.MIN_VALUE) {
            upGaps.add(ObservedValues.bounded(series.timeUs(row) - flow.lastUpUs));
            upBytes.add(series.payloadBytes(row));
          }
          flow.lastUpUs = series.timeUs(row);
        }
      }
    }
    serverGapsUs = downGaps.build().toArray();
    serverBytes = downBytes.build().toArray();
    clientGapsUs = upGaps.build().toArray();
    clientBytes = upBytes.build().toArray();
    ends = closed.build().toArray();
    meanPlayers = playedUs / Math.max(1, watchedUs);
  }

  private static Map<Integer, PlayerFlow> players(PacketSeries series, int[] down) {
    Map<Integer, PlayerFlow> flows = new LinkedHashMap<>();
    for (int row : down) {
      PlayerFlow flow = flows.computeIfAbsent(series.client(row), unused -> new PlayerFlow());
      flow.lastUs = series.timeUs(row);
      if (flow.packets++ == 0) {
        flow.firstUs = flow.lastUs;
      }
    }
    flows.values().removeIf(flow -> flow.packets <= STRAY_PACKETS);
    return flows;
  }
}
