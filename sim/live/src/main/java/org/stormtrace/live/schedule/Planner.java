package org.stormtrace.live.schedule;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.excerpt.ExcerptTrace;

/**
 * Makes every end's schedule in one pass over a match's packets.
 *
 * <p>Unicast plays the packet table row by row. Multicast and NDN send a view's packet once, at the
 * time of its player's row, as the study does.
 */
public final class Planner {
  /** A NAT may forget a flow that has been silent for longer. */
  private static final long NAT_MEMORY_US = 10_000_000;

  private static final long HELLO_LEAD_US = 1_000_000;

  private final LiveSettings settings;
  private final Assignment hosts;
  private final StepWriter server;
  private final List<StepWriter> clients;
  private final Memberships members;
  private final BackgroundPackets background;
  private boolean hasBackgroundLeft;
  private int nextToGreet;

  private Planner(
      MatchTrace match,
      LiveSettings settings,
      Assignment hosts,
      BackgroundPackets background,
      Spool ofServer,
      List<Spool> ofHosts) {
    this.settings = settings;
    this.hosts = hosts;
    this.background = background;
    server = new StepWriter(ofServer, settings.fromUs(), 0);
    clients =
        ofHosts.stream()
            .map(spool -> new StepWriter(spool, settings.fromUs(), settings.leadUs()))
            .toList();
    members = new Memberships(match.record(), hosts, settings, clients);
    hasBackgroundLeft = background.next();
    nextToGreet = hosts.flows().players();
  }

  /** Fills the spools. {@code progress} hears the match time reached. */
  public static void plan(
      MatchTrace match,
      LiveSettings settings,
      Assignment hosts,
      Spool ofServer,
      List<Spool> ofHosts,
      LongConsumer progress) {
    MatchTrace stretch =
        new ExcerptTrace(match, new Excerpt(Optional.empty(), settings.fromUs(), settings.toUs()));
    try (BackgroundPackets background = stretch.background().packets()) {
      Planner planner = new Planner(match, settings, hosts, background, ofServer, ofHosts);
      stretch.packets(
          batch -> {
            planner.add(batch);
            progress.accept(batch.timeUs(0));
          });
      planner.addBackgroundBefore(settings.toUs());
      planner.server.finish();
      planner.clients.forEach(StepWriter::finish);
    }
  }

  private void add(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      long timeUs = batch.timeUs(row);

      addBackgroundBefore(timeUs);
      advanceTo(timeUs);
      int player = batch.player(row);
      boolean isInFight =
          batch.activity(row) == Activity.ENCOUNTER && batch.state(row) == State.PLAY;
      Step packet = Step.send(timeUs, player, batch.payloadBytes(row), isInFight);
      if (batch.direction(row) == Direction.UP || settings.scheme() == LiveScheme.UNICAST) {
        addUnicast(packet, batch.direction(row));
      } else if (batch.view(row) == player) {
        addShared(packet, batch.viewSeq(row));
      }
    }
  }

  private void addUnicast(Step packet, Direction direction) {
    int host = hosts.hostOf(packet.flow());
    if (host != Assignment.NO_HOST) {
      (direction == Direction.UP ? clients.get(host) : server).add(packet);
    }
  }

  /** {@code packet} is the one for the view's own player. */
  private void addShared(Step packet, int seq) {
    int view = packet.flow();
    long dueUs = packet.dueUs();
    IntStream.Builder sharers = IntStream.builder();
    for (int player : members.receivers(view).toArray()) {
      if (settings.scheme() == LiveScheme.NDN
          && settings.study().ndn().carries(members.isWatched(view))) {
        sharers.add(player);
        clients
            .get(hosts.hostOf(player))
            .add(Step.signal(Step.Kind.INTEREST, dueUs - settings.leadUs(), player, view, seq));
      } else if (members.isInTree(player, dueUs)) {
        sharers.add(player);
        members.owe(player, seq);
      } else {
        server.add(
            Step.send(dueUs, player, packet.payloadBytes(), packet.isInFight() && player == view));
      }
    }
    int[] receivers = sharers.build().toArray();
    if (receivers.length > 0) {
      server.add(
          new Step(
              Step.Kind.SHARE,
              dueUs,
              0,
              view,
              seq,
              packet.payloadBytes(),
              packet.isInFight(),
              receivers));
    }
  }

  private void addBackgroundBefore(long timeUs) {
    for (;
        hasBackgroundLeft && background.timeUs() < timeUs;
        hasBackgroundLeft = background.next()) {

      advanceTo(background.timeUs());
      addUnicast(
          Step.send(
              background.timeUs(),
              hosts.flows().numberOf(background),
              background.payloadBytes(),
              false),
          background.direction());
    }
  }

  /** Adds the joins, leaves and hellos that are due before a packet of this time. */
  private void advanceTo(long timeUs) {
    for (; nextToGreet < hosts.flows().count(); nextToGreet++) {
      long dueUs = hosts.flows().background(nextToGreet).firstUs() - HELLO_LEAD_US;
      if (dueUs > timeUs) {
        break;
      }
      if (dueUs > settings.fromUs() + NAT_MEMORY_US) {
        members.advanceTo(dueUs);
        addUnicast(Step.signal(Step.Kind.HELLO, dueUs, nextToGreet, 0, 0), Direction.UP);
      }
    }
    members.advanceTo(timeUs);
  }
}
