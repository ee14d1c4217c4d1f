package org.stormtrace.live.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.stormtrace.live.Matches;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.schedule.Planner;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.wire.Datagrams;

/** The logs are made up for a network whose delays and losses are known. */
class DeliveryMatcherTest {
  private static final long HOST_AHEAD_US = 77_000_000;
  private static final long LATE_US = 3;

  private final LiveSettings settings = Matches.settings(LiveScheme.UNICAST, 0, 15);
  private final Assignment assignment =
      new Assignment(new PlayedFlows(Matches.BRIEF.trace(), settings), List.of(Matches.set(4)));
  @AutoClose private final EndFiles server = new EndFiles();
  @AutoClose private final EndFiles host = new EndFiles();
  private final List<PacketDelivery> settled = new ArrayList<>();

  /**
   * {@code delaysUs} gives, by sequence number, the delay of each copy that arrives. The host logs
   * nothing from {@code cutOffUs} on.
   */
  private long play(IntFunction<List<Long>> delaysUs, Optional<Long> cutOffUs) throws IOException {
    Planner.plan(
        Matches.BRIEF.trace(),
        settings,
        assignment,
        server.schedule(),
        List.of(host.schedule()),
        timeUs -> {});
    List<ReceiptLog.Entry> arrivals = new ArrayList<>();
    for (Step step : Matches.steps(server.schedule(), 0)) {
      server.sent().append(new byte[] {(byte) (2 + LATE_US)});
      delaysUs
          .apply(step.seq())
          .forEach(
              delayUs ->
                  arrivals.add(
                      new ReceiptLog.Entry(
                          4, Datagrams.NO_VIEW, step.seq(), step.dueUs() + LATE_US + delayUs)));
    }
    ReceiptLog log = new ReceiptLog();
    arrivals.stream()
        .filter(entry -> entry.atUs() < cutOffUs.orElse(Long.MAX_VALUE))
        .sorted(Comparator.comparingLong(ReceiptLog.Entry::atUs))
        .forEach(
            entry ->
                log.add(entry.flow(), entry.view(), entry.seq(), entry.atUs() + HOST_AHEAD_US));
    host.received().append(log.take());
    RunLogs run =
        new RunLogs(
            settings,
            assignment,
            new EndRecord(server, 0, ClockFit.SHARED, Optional.empty(), SocketCounts.UNKNOWN, 0),
            List.of(
                new EndRecord(
                    host,
                    HOST_AHEAD_US,
                    new ClockFit(0, HOST_AHEAD_US, 0, 0),
                    cutOffUs,
                    SocketCounts.UNKNOWN,
                    0)),
            settings.toUs(),
            List.of());
    return DeliveryMatcher.match(
        run,
        RouteBounds.of(run).cutOffUs(),
        new DeliveryMatcher.Listener() {
          @Override
          public void settled(PacketDelivery packet) {
            settled.add(packet);
          }
        });
  }

  @Test
  void lostLateReorderedAndDuplicatedPacketsAreToldApart() throws IOException {
    long surplus =
        play(
            seq ->
                switch (seq) {
                  case 5 -> List.of();
                  case 6 -> List.of(10_000_001L);
                  case 7 -> List.of(9_999_999L);
                  case 8 -> List.of(400_000L, 500_000L);
                  default -> List.of(20_000L);
                },
            Optional.empty());

    assertThat(settled)
        .hasSizeGreaterThan(200)
        .allMatch(
            packet -> packet.sentUs == packet.dueUs + LATE_US && settled.get(packet.seq) == packet);
    assertThat(
            settled.stream()
                .filter(packet -> packet.receivedUs() == PacketDelivery.NEVER)
                .map(packet -> packet.seq))
        .containsExactly(5, 6);
    assertThat(settled.subList(7, 10))
        .extracting(PacketDelivery::delayUs)
        .containsExactly(9_999_999L, 400_000L, 20_000L);
    assertThat(surplus).isEqualTo(2);
  }

  @Test
  void whatAVanishedHostCouldNotLogIsNotLost() throws IOException {
    long surplus = play(seq -> List.of(700_000L), Optional.of(8_000_000L));

    assertThat(settled).extracting(PacketDelivery::delayUs).containsOnly(700_000L);
    assertThat(settled.get(settled.size() - 1).dueUs).isBetween(7_200_000L, 7_300_000L);
    assertThat(surplus).isZero();
  }
}
