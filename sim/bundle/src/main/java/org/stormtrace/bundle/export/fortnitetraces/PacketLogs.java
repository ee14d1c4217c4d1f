package org.stormtrace.bundle.export.fortnitetraces;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.exporter.PlayerFiles;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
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
  private final int durationS;
  private final TextOut[] logs;
  private final TextOut[] averages;
  private final TextOut[] joined;

  // This second's counts: up at 2 * player, down right after.
  private final int[] packets;
  private final int[] bytes;
  private int second;
  private byte[] clockAndPoint = TextOut.ascii(RecordFiles.clock(0) + ".");

  PacketLogs(RecordFiles files, MatchRecord match) {
    int players = match.players();
    this.files = files;
    this.durationS = match.durationS();
    this.logs = new TextOut[players];
    this.averages = new TextOut[players];
    this.joined = new TextOut[players];
    this.packets = new int[2 * players];
    this.bytes = new int[2 * players];
    int logBytes = TextOut.shareOf(PlayerFiles.BUDGET_BYTES, players);
    int summaryBytes = TextOut.shareOf(SUMMARY_BUDGET_BYTES, players);
    for (int player = 0; player < players; player++) {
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
    while (second < durationS) {
      endSecond();
    }
    Stream.of(logs, averages, joined).flatMap(Arrays::stream).forEach(TextOut::flush);
  }

  private static byte[] lineEnd(String direction, int payloadBytes) {
    int totalBytes = payloadBytes + PacketBatch.HEADER_BYTES;
    return TextOut.ascii(
        "\t" + direction + "\tudp:data\t" + payloadBytes + "\t" + totalBytes + "\n");
  }

  private void endSecond() {
    byte[] clock = Arrays.copyOf(clockAndPoint, clockAndPoint.length - 1);
    for (int player = 0; player < logs.length; player++) {
      putCounts(averages[player].put(clock), 2 * player);
      putCounts(files.putInfo(joined[player], player, second), 2 * player);
    }
    Arrays.fill(packets, 0);
    Arrays.fill(bytes, 0);
    clockAndPoint = TextOut.ascii(RecordFiles.clock(++second) + ".");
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
