package org.stormtrace.bundle;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/**
 * A stored match, of this release or an earlier one.
 *
 * <p>A table is read when it is first needed, and checked against the manifest. A CSV table that
 * was only saved again in another style passes. A damaged or missing one is refused with a {@link
 * org.stormtrace.base.BadInputException} that names it. Threads may share a bundle.
 */
public final class Bundle implements Trace {
  private final StoredBundle stored;

  private Bundle(StoredBundle stored) {
    this.stored = stored;
  }

  /** Opens one bundle, a folder with a {@code manifest.json}. */
  public static Bundle open(Path folder) {
    return new Bundle(StoredBundle.open(folder));
  }

  @Override
  public long seed() {
    return stored.seed();
  }

  @Override
  public int index() {
    return stored.index();
  }

  @Override
  public MatchRecord record() {
    return stored.record();
  }

  @Override
  public boolean hasPackets() {
    return stored.hasPackets();
  }

  @Override
  public void packets(PacketSink sink) {
    stored.packets(sink);
  }

  @Override
  public List<Fight> encounters() {
    return stored.encounters();
  }

  @Override
  public OptionalDouble tickHz() {
    return stored.tickHz();
  }

  @Override
  public Background background() {
    return stored.background();
  }
}
