package org.stormtrace.study.delay;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.cost.Messages;
import org.stormtrace.study.queue.Agenda;
import org.stormtrace.study.queue.Cargo;
import org.stormtrace.study.queue.Frame;
import org.stormtrace.study.queue.Picos;
import org.stormtrace.study.queue.Route;

/** All that a {@link Dispatch} needs to put one match's frames on their way. */
public final class Transit implements Messages {
  private final Fabric fabric;
  private final Agenda agenda;
  private final Recorder recorder;
  private final Updates updates;
  private final int players;
  private final Seeds seeds;
  private long secondPs;

  /** Nothing may be sent before {@code startPs}. */
  Transit(Fabric fabric, long startPs, Recorder recorder, int players, Seeds seeds) {
    this.fabric = fabric;
    this.agenda = new Agenda(startPs);
    this.recorder = recorder;
    this.updates = new Updates(agenda, recorder, players);
    this.players = players;
    this.seeds = seeds;
  }

  void begin(int second) {
    secondPs = second * Picos.SECOND;
  }

  public Fabric fabric() {
    return fabric;
  }

  public Agenda agenda() {
    return agenda;
  }

  public Recorder recorder() {
    return recorder;
  }

  public Updates updates() {
    return updates;
  }

  /** The match's own, for what a scheme leaves to chance. */
  public Seeds seeds() {
    return seeds;
  }

  public void send(Route route, long timePs, int frameBytes, Cargo cargo) {
    Frame.send(agenda, route, timePs, frameBytes, cargo);
  }

  /** The messages are spread evenly from the second's start. They only take up room. */
  @Override
  public void up(int link, long count, int bytes) {
    for (long message = 0; bytes > 0 && message < count; message++) {
      long timePs = secondPs + message * (Picos.SECOND / count);
      send(Fabric.only(fabric.up(link)), timePs, bytes, Cargo.NONE);
    }
  }

  @Override
  public void fromViewer(int viewer, long count, int bytes) {
    up(fabric.node(players + viewer), count, bytes);
  }
}
