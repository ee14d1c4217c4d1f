package org.stormtrace.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.stormtrace.bundle.Trace;
import org.stormtrace.runner.scenario.PlayedMatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/** A finished battle, whose packets are made on demand. Immutable. */
public final class Match implements Trace {
  private final PlayedMatch played;

  Match(PlayedMatch played) {
    this.played = played;
  }

  @Override
  public long seed() {
    return played.seed();
  }

  @Override
  public int index() {
    return played.index();
  }

  /** Storm, movement, eliminations, and who watches whom. */
  @Override
  public MatchRecord record() {
    return played.record();
  }

  @Override
  public boolean hasPackets() {
    return played.hasPackets();
  }

  /** Streams all packets in time order, on this thread, holding one second of them at a time. */
  @Override
  public void packets(PacketSink sink) {
    played.packets(sink);
  }

  @Override
  public List<Fight> encounters() {
    return played.encounters();
  }

  @Override
  public OptionalDouble tickHz() {
    return played.tickHz();
  }

  @Override
  public Background background() {
    return played.background();
  }

  /**
   * Writes the match in the scenario's formats, as a new bundle inside {@code out}, and gives its
   * folder.
   */
  public Path write(Path out) {
    return played.write(out);
  }
}
