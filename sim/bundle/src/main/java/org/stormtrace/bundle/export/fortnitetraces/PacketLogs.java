package org.stormtrace.bundle.export.fortnitetraces;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.exporter.PlayerFiles;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.world.MatchRecord;

/** The three files of each player that are made from packets. */
final class PacketLogs implements PacketWriter {

  private static final int SUMMARY_BUDGET_BYTES = 4 << 20;

  /** All that follows the time in a packet's line, by direction and payload. */
  private static final byte[][] LINE_ENDS =
      IntStream.range(0, 2 * (PacketBatch.MAX_PAYLOAD_BYTES + 1))
          .mapToObj(i -> lineEnd(i % 2 == 0 ? "out" : "in", i / 2))
          .toArray(byte[][]::new);

  private final RecordFiles files;
  private final int[] chosen;
  private final long endUs;
  private final TextOut[] logs;
  private final TextOut[] averages;
  private final TextOut[] joined;

  // This second's counts: up at 2 * player, down right after.
  private final int[] packets;
  private final int[] bytes;
  private int second;
  private byte[] clockAndPoint;

  PacketLogs(RecordFiles files, MatchRecord match, Excerpt excerpt) {
    int players = match.players();
    this.files = files;
    this.chosen = excerpt.playersIn(match).toArray();
    this.endUs = excerpt.endUsIn(match);
    this.second = (int) (excerpt.fromUs() / 1_000_000);
    this.clockAndPoint = clockAndPoint(second);
    this.logs = new TextOut[players];
    this.averages = new TextOut[players];
    this.joined = new TextOut[players];
    this.packets = new int[2 * players];
    this.bytes = new int[2 * players];
    int logBytes = TextOut.shareOf(PlayerFiles.BUDGET_BYTES, chosen.length);
    int summaryBytes = TextOut.shareOf(SUMMARY_BUDGET_BYTES, chosen.length);
    for (int player : chosen) {
      logs[player] = files.create(player, "packet_log", logBytes);
      logs[player].put("time\tin/out\tprotocol\tpayload-size\ttotal-size\n");
      averages[player] = files.create(player, "averages_packet_log", summaryBytes);
      averages[player].put(
          "time-point\t#client-msg\t#server-msg\tclient-bytes\tserver-bytes"
              + "\tavg-client-bytes\tavg-server-bytes\n");
      joined[player] = files.create(player, "joined", summaryBytes);
    }
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      long timeUs = batch.timeUs(row);
      while (timeUs >= (second + 1) * 1_000_000L) {
        endSecond();
      }
      int player = batch.player(row);
      int payload = batch.payloadBytes(row);
      int down = batch.direction(row) == Direction.DOWN ? 1 : 0;
      logs[player]
          .put(clockAndPoint)
          .digits(timeUs - second * 1_000_000L, 6)
          .put(LINE_ENDS[2 * payload + down]);
      packets[2 * player + down]++;
      bytes[2 * player + down] += payload;
    }
  }

  @Override
  public void finish() {
    while (second * 1_000_000L < endUs) {
      endSecond();
    }
    for (int player : chosen) {
      Stream.of(logs[player], averages[player], joined[player]).forEach(TextOut::flush);
    }
  }

  private static byte[] clockAndPoint(int second) {
    return TextOut.ascii(RecordFiles.clock(second) + ".");
  }

  private static byte[] lineEnd(String direction, int payloadBytes) {
    int totalBytes = payloadBytes + PacketBatch.HEADER_BYTES;
    return TextOut.ascii(
        "\t" + direction + "\tudp:data\t" + payloadBytes + "\t" + totalBytes + "\n");
  }

  private void endSecond() {
    byte[] clock = Arrays.copyOf(clockAndPoint, clockAndPoint.length - 1);
    for (int player : chosen) {
      putCounts(averages[player].put(clock), 2 * player);
      putCounts(files.putInfo(joined[player], player, second), 2 * player);
    }
    Arrays.fill(packets, 0);
    Arrays.fill(bytes, 0);
    clockAndPoint = clockAndPoint(++second);
  }

  private void putCounts(TextOut out, int up) {
    out.put('\t').number(packets[up]).put('\t').number(packets[up + 1]);
    out.put('\t').number(bytes[up]).put('\t').number(bytes[up + 1]);
    for (int slot = up; slot <= up + 1; slot++) {
      if (packets[slot] == 0) {
        out.put('\t').put('0');
      } else {
        out.put('\t').decimal(Math.round(100.0 * bytes[slot] / packets[slot]), 2);
      }
    }
    out.put('\n');
  }
}
