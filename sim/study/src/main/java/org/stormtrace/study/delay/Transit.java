package org.stormtrace.study.delay;

import java.util.function.LongConsumer;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Frame;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.cost.ControlMessages;

/** All that a {@link Dispatch} needs to put one match's frames on their way. */
public final class Transit implements ControlMessages {
  private final PacketNetwork network;
  private final EventQueue events;
  private final Recorder recorder;
  private final Updates updates;
  private final int players;
  private final Seeds seeds;
  private long secondPs;

  /** Nothing may be sent before {@code startPs}. */
  Transit(PacketNetwork network, long startPs, Recorder recorder, int players, Seeds seeds) {
    this.network = network;
    this.events = new EventQueue(startPs);
    this.recorder = recorder;
    this.updates = new Updates(events, recorder, players);
    this.players = players;
    this.seeds = seeds;
  }

  void begin(int second) {
    secondPs = second * Picoseconds.SECOND;
  }

  public PacketNetwork network() {
    return network;
  }

  public EventQueue events() {
    return events;
  }

  public Recorder recorder() {
    return recorder;
  }

  public Updates updates() {
    return updates;
  }

  /** The match's seeds for a scheme's random choices. */
  public Seeds seeds() {
    return seeds;
  }

  public void send(Route route, long timePs, int frameBytes, DeliveryCallback callback) {
    Frame.send(events, route, timePs, frameBytes, callback);
  }

  /** Schedules an action, which is given the time at which it runs. */
  public void at(long timePs, LongConsumer action) {
    events.add(Event.of(action), timePs);
  }

  /** The messages are spread evenly over the second. They load the link, and are not measured. */
  @Override
  public void up(int link, long count, int bytes) {
    for (long message = 0; bytes > 0 && message < count; message++) {
      long timePs = secondPs + message * (Picoseconds.SECOND / count);
      send(PacketNetwork.only(network.up(link)), timePs, bytes, DeliveryCallback.NONE);
    }
  }

  @Override
  public void fromViewer(int viewer, long count, int bytes) {
    up(network.node(players + viewer), count, bytes);
  }
}
