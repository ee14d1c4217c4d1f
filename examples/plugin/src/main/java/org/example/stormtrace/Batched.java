package org.example.stormtrace;

import static org.stormtrace.traffic.PacketBatch.HEADER_BYTES;
import static org.stormtrace.traffic.PacketBatch.MAX_PAYLOAD_BYTES;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.View;

/** Unicast that sends two ticks in one packet. It saves headers, and holds a tick back for it. */
public final class Batched implements DeliveryScheme {
  /** Two ticks of a server that runs at 20 Hz. */
  private static final int BATCH_US = 100_000;

  private static final int SECOND_US = 1_000_000;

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
