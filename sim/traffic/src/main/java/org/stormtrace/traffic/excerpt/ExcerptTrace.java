package org.stormtrace.traffic.excerpt;

import java.util.List;
import java.util.OptionalDouble;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/**
 * A match with only an excerpt's packets, which keep their times and sequence numbers. The record
 * stays whole. Other games have none of the match's clients, so a choice of clients leaves them
 * out.
 */
public record ExcerptTrace(MatchTrace whole, Excerpt excerpt) implements MatchTrace {
  /** Stops the source, which a sink can do only by throwing. */
  private static final class StretchEnded extends RuntimeException {}

  @Override
  public long seed() {
    return whole.seed();
  }

  @Override
  public int index() {
    return whole.index();
  }

  @Override
  public MatchRecord record() {
    return whole.record();
  }

  @Override
  public boolean hasPackets() {
    return whole.hasPackets();
  }

  @Override
  public OptionalDouble tickHz() {
    return whole.tickHz();
  }

  @Override
  public List<Fight> encounters() {
    return whole.encounters();
  }

  @Override
  public Background background() {
    return excerpt.clients().isPresent()
        ? Background.none()
        : new BackgroundStretch(whole.background(), excerpt.fromUs(), excerpt.toUs());
  }

  /** Reads no further than the batch in which the stretch ends. */
  @Override
  public void packets(PacketSink sink) {
    PacketCollector chosen = new PacketCollector(sink);
    try {
      whole.packets(
          batch -> {
            long lastUs = batch.timeUs(batch.size() - 1);
            if (lastUs >= excerpt.fromUs()) {
              copyChosen(batch, chosen);
            }
            if (lastUs >= excerpt.toUs()) {
              throw new StretchEnded();
            }
          });
    } catch (StretchEnded expected) {
      // No later packet is in the excerpt.
    }
    chosen.flush();
  }

  private void copyChosen(PacketBatch batch, PacketCollector chosen) {
    for (int row = 0; row < batch.size(); row++) {
      if (excerpt.contains(batch.player(row), batch.timeUs(row))) {
        chosen.add(
            batch.timeUs(row),
            batch.player(row),
            batch.payloadBytes(row),
            batch.state(row),
            batch.activity(row),
            batch.view(row),
            batch.viewSeq(row));
      }
    }
  }
}
