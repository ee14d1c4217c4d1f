package org.example.stormtrace;

import static org.stormtrace.traffic.PacketBatch.HEADER_BYTES;
import static org.stormtrace.traffic.PacketBatch.MAX_PAYLOAD_BYTES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.ViewPacket;

/** Unicast that sends two ticks in one packet. It saves headers, and holds a tick back for it. */
public final class Batched implements PacketScheme {
  /** Two ticks of a server that runs at 20 Hz. */
  private static final int BATCH_US = 100_000;

  private static final int SECOND_US = 1_000_000;

  private record Batch(int view, long endPs) {}

  @Override
  public String name() {
    return "batched";
  }

  @Override
  public String help() {
    return "The server sends each receiver two ticks in one packet.";
  }

  @Override
  public Delivery start(Context match) {
    return (second, links) -> {
      for (View view : second.views()) {
        long bytes = frameBytes(view);
        for (int receiver : view.receivers()) {
          links.toClient(receiver, bytes);
        }
      }
    };
  }

  /** A view's first packet in a batch sets a timer, which sends the batch at its end. */
  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    long batchPs = BATCH_US * Transit.MICROSECOND_PS;
    Map<Batch, List<ViewPacket>> waiting = new HashMap<>();
    return packet -> {
      Batch batch = new Batch(packet.view(), (packet.timePs() / batchPs + 1) * batchPs);
      List<ViewPacket> packets = waiting.computeIfAbsent(batch, unused -> new ArrayList<>());
      packets.add(packet);
      if (packets.size() == 1) {
        transit.at(
            batch.endPs(),
            nowPs -> {
              waiting.remove(batch);
              send(packets, nowPs, transit);
            });
      }
    };
  }

  /** Each packet needs every frame of its batch. Receivers change only between batches. */
  private static void send(List<ViewPacket> packets, long nowPs, Transit transit) {
    int payloadBytes = packets.stream().mapToInt(ViewPacket::payloadBytes).sum();
    Receipt receipt = Receipt.ofAll(packets);
    for (int host : packets.get(0).receivers().hosts()) {
      for (int left = payloadBytes; left > 0; left -= MAX_PAYLOAD_BYTES) {
        packets.forEach(packet -> packet.expect(host));
        int frameBytes = Math.min(left, MAX_PAYLOAD_BYTES) + HEADER_BYTES;
        transit.send(transit.group(host), nowPs, frameBytes, receipt);
      }
    }
  }

  /** A view's second on the wire. A batch that is too large for one packet takes several. */
  private static long frameBytes(View view) {
    long[] payloads = new long[SECOND_US / BATCH_US];
    for (int packet = 0; packet < view.packets(); packet++) {
      payloads[(int) (view.timeUs(packet) % SECOND_US / BATCH_US)] += view.payloadBytes(packet);
    }
    long bytes = 0;
    for (long payload : payloads) {
      long frames = (payload + MAX_PAYLOAD_BYTES - 1) / MAX_PAYLOAD_BYTES;
      bytes += payload + frames * HEADER_BYTES;
    }
    return bytes;
  }
}
