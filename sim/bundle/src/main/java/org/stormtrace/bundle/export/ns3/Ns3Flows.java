package org.stormtrace.bundle.export.ns3;

import org.jspecify.annotations.Nullable;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.exporter.PlayerFiles;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;

/** Writes a file for each player and direction, and a list of them. */
final class Ns3Flows implements PacketWriter {
  private static final byte[] FRAME_TYPE = TextOut.ascii(" I ");

  private final OutputFolder folder;
  private final @Nullable Flow[] flows;

  // UdpTraceClient misreads an empty file, so a flow begins with its first packet.
  private static final class Flow {
    final String fileName;
    final TextOut out;
    final long startMs;
    long packets;
    long bytes;

    Flow(String fileName, TextOut out, long startMs) {
      this.fileName = fileName;
      this.out = out;
      this.startMs = startMs;
    }
  }

  Ns3Flows(int players, OutputFolder folder) {
    this.folder = folder;
    this.flows = new Flow[2 * players];
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      // Rounded to the next millisecond: UdpTraceClient needs times from 1.
      long timeMs = batch.timeUs(row) / 1000 + 1;
      int slot = 2 * batch.player(row) + (batch.direction(row) == Direction.UP ? 0 : 1);
      Flow flow = flows[slot];
      if (flow == null) {
        String name =
            PlayerFiles.name(batch.player(row)) + "_" + Names.of(batch.direction(row)) + ".txt";
        int bufferBytes = TextOut.shareOf(PlayerFiles.BUDGET_BYTES, flows.length);
        flow = new Flow(name, new TextOut(folder.create("ns3/" + name), bufferBytes), timeMs);
        flows[slot] = flow;
      }
      // From ns-3.44 on, a line end after the last row is read as one more packet.
      if (flow.packets > 0) {
        flow.out.put('\n');
      }
      flow.bytes += batch.payloadBytes(row);
      flow.out.number(++flow.packets).put(FRAME_TYPE).number(timeMs);
      flow.out.put(' ').number(batch.payloadBytes(row));
    }
  }

  @Override
  public void finish() {
    TextOut list =
        new TextOut(folder.create("ns3/flows.csv"))
            .put("player,direction,file,start_ms,packets,payload_bytes\n");
    for (int slot = 0; slot < flows.length; slot++) {
      Flow flow = flows[slot];
      if (flow != null) {
        flow.out.flush();
        list.number(slot / 2).put(slot % 2 == 0 ? ",up," : ",down,").put(flow.fileName).put(',');
        list.number(flow.startMs).put(',').number(flow.packets).put(',');
        list.number(flow.bytes).put('\n');
      }
    }
    list.flush();
  }
}
