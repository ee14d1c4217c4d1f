package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.PacketScheme.Dispatch;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Transit;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.experience.PlayerExperience;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Plug-ins that give their packets, by the public contract alone. */
class PacketPluginTest {
  private static final long MS = Picoseconds.MILLISECOND;
  private static final Knobs KNOBS = PaperTree.PLACED.with("latency", true).with("schemes", "mine");
  private static final SmallMatch MATCH =
      SmallMatch.of(
          PaperTree.KILLS,
          SpectatorSettings.STAY,
          () ->
              IntStream.range(0, 500)
                  .mapToObj(tick -> new SmallMatch.Draw(2000 * tick, 100))
                  .toList(),
          () -> List.of(new SmallMatch.Draw(300_000, 50)));

  private record Mine(Function<Transit, Dispatch> dispatcher, boolean sendsFromRouters)
      implements PacketScheme {
    @Override
    public String name() {
      return "mine";
    }

    @Override
    public Delivery start(Context match) {
      return (second, links) -> {};
    }

    @Override
    public Dispatch dispatch(Context match, Transit transit) {
      return dispatcher.apply(transit);
    }
  }

  private static Comparison study(Knobs knobs, Function<Transit, Dispatch> dispatcher) {
    return knobs.study(
        PaperTree.NETWORK, Plugins.NONE.with(DeliveryScheme.class, new Mine(dispatcher, false)));
  }

  /** Sends each receiver so many copies, each a while after the packet was made. */
  private static Function<Transit, Dispatch> late(long waitPs, int copies) {
    return transit ->
        packet -> {
          for (int host : packet.receivers().hosts()) {
            packet.expect(host);
            for (int copy = 0; copy < copies; copy++) {
              transit.at(
                  packet.timePs() + waitPs,
                  nowPs -> transit.send(transit.group(host), nowPs, 142, packet));
            }
          }
        };
  }

  @Test
  void aPluginThatSendsAsUnicastDoesHasItsDelaysAndIsNotShownTheViewers() {
    Knobs knobs =
        KNOBS
            .with("audience.viewers", 3)
            .with("network.server_bps", "3Mbps")
            .with("network.queue_packets", 9);
    Comparison study =
        study(
            knobs,
            transit ->
                packet -> {
                  assertThat(IntStream.of(packet.receivers().hosts())).allMatch(host -> host < 4);
                  packet.unicastToAll(packet.payloadBytes());
                });

    Arrivals mine = Arrivals.under("mine", study, MATCH);

    Arrivals unicast = Arrivals.under("unicast", study, MATCH);
    for (DelayKind measure : DelayKind.values()) {
      assertThat(mine.of(measure)).isNotEmpty().isEqualTo(unicast.of(measure));
      assertThat(mine.lost(measure)).isEqualTo(unicast.lost(measure));
    }
    assertThat(mine.lost(DelayKind.DOWN)).isPositive();
  }

  @Test
  void theTimeForWhichAPacketIsKeptCountsAsDelay() {
    Comparison study = study(KNOBS, late(70 * MS, 1));

    for (DelayKind measure : List.of(DelayKind.DOWN, DelayKind.UPDATE, DelayKind.SWITCH)) {
      assertThat(Arrivals.under("mine", study, MATCH).of(measure))
          .isNotEmpty()
          .isEqualTo(
              Arrivals.under("unicast", study, MATCH).of(measure).stream()
                  .map(one -> new Arrivals.Arrival(one.host(), one.fromPs(), one.toPs() + 70 * MS))
                  .toList());
    }
  }

  @Test
  void aPacketThatIsSentTwiceIsLostOnlyIfBothCopiesAre() {
    Arrivals got =
        Arrivals.under(
            "mine", study(KNOBS.with("access", "[{name: a, loss: 0.3}]"), late(0, 2)), MATCH);

    assertThat(got.packets(DelayKind.DOWN)).isEqualTo(8000);
    assertThat(got.lost(DelayKind.DOWN) / 8000.0).isCloseTo(0.3 * 0.3, within(0.01));
  }

  @Test
  void soIsADuplicateThatLeavesBeforeASpectatorsCopy() {
    Function<Transit, Dispatch> twice =
        transit ->
            packet -> {
              packet.unicastToAll(packet.payloadBytes());
              IntStream.of(packet.receivers().hosts())
                  .forEach(host -> transit.send(transit.group(host), packet.timePs(), 142, packet));
            };

    Arrivals got =
        Arrivals.under(
            "mine",
            study(KNOBS.with("access", "[{name: a, loss: 0.3}]"), twice),
            MATCH.withGap(300));

    assertThat(got.packets(DelayKind.DOWN)).isEqualTo(8000);
    assertThat(got.lost(DelayKind.DOWN) / 8000.0).isCloseTo(0.3 * 0.3, within(0.01));
  }

  private static PlayerExperience firstPlayer(Function<Transit, Dispatch> dispatcher) {
    return study(KNOBS, dispatcher)
        .run(MATCH, share -> {})
        .inTransit()
        .get("mine")
        .experience()
        .players()
        .get(0);
  }

  /** Second 1 has no packets, so the first of them is 100 ms overdue for 0.9 s. */
  @Test
  void aPacketThatIsNeverSentIsLostUnlessItsReceiverIsSkipped() {
    for (boolean skips : List.of(false, true)) {
      PlayerExperience got =
          firstPlayer(
              transit ->
                  packet -> {
                    if (packet.timePs() / Transit.SECOND_PS != 1) {
                      packet.unicastToAll(100);
                    } else if (skips) {
                      IntStream.of(packet.receivers().hosts()).forEach(packet::skip);
                    }
                  });

      assertThat(List.of(got.down().packets(), got.down().lost(), got.stalledS()))
          .isEqualTo(skips ? List.of(1500L, 0L, 0.0) : List.of(2000L, 500L, 0.9));
    }
  }

  @Test
  void aPacketThatIsDecodedLateStallsNobodyWhileNewerOnesArrive() {
    PlayerExperience got =
        firstPlayer(
            transit ->
                packet -> {
                  long decodingPs = packet.sequence() % 20 == 7 ? 300 * MS : 0;
                  for (int host : packet.receivers().hosts()) {
                    packet.expect(host);
                    transit.send(
                        transit.group(host),
                        packet.timePs(),
                        142,
                        (to, atPs) -> packet.arrived(to, atPs + decodingPs));
                  }
                });

    assertThat(got.stalls()).isZero();
    assertThat(got.down().percentileMs(99)).isCloseTo(316, withinPercentage(0.05));
  }

  @Test
  void anEndlessExchangeBetweenRoutersEndsSoonAfterTheMatch() {
    long[] lastPs = {0};
    PacketScheme pinging =
        new Mine(
            transit -> {
              transit.at(
                  0,
                  new LongConsumer() {
                    @Override
                    public void accept(long nowPs) {
                      lastPs[0] = nowPs;
                      transit.up(2, nowPs, 60, atPs -> transit.down(2, atPs, 60, this));
                    }
                  });
              return packet -> {};
            },
            true);

    KNOBS
        .study(PaperTree.NETWORK, Plugins.NONE.with(DeliveryScheme.class, pinging))
        .run(MATCH, share -> {});

    assertThat(lastPs[0]).isBetween(64 * Transit.SECOND_PS, 65 * Transit.SECOND_PS);
  }

  @Test
  void aTimerThatSetsItselfAgainEndsAMinuteAfterTheMatch() {
    List<Long> ticksPs = new ArrayList<>();
    study(
            KNOBS,
            transit -> {
              transit.at(
                  0,
                  new LongConsumer() {
                    @Override
                    public void accept(long nowPs) {
                      ticksPs.add(nowPs);
                      transit.at(nowPs + Transit.SECOND_PS, this);
                    }
                  });
              return packet -> {};
            })
        .run(MATCH, share -> {});

    assertThat(ticksPs).hasSize(65).endsWith(64 * Transit.SECOND_PS);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        fault("host 9 does not get the view", transit -> packet -> packet.unicast(9, 10)),
        fault(
            "a frame has 1 to 65549 bytes, not -1",
            transit -> packet -> packet.unicast(packet.view(), -1)),
        fault(
            "is in the past", transit -> packet -> transit.at(-5 * Transit.SECOND_PS, nowPs -> {})),
        fault(
            "long after the match's end",
            transit -> packet -> transit.send(transit.group(0), Long.MAX_VALUE, 99, Receipt.NONE)),
        fault("there is no host numbered 4", transit -> packet -> transit.group(0, 4)),
        fault(
            "not one of this match's transit",
            transit -> packet -> packet.multicast(new Transit.Group() {}, 99)),
        fault(
            "which did not expect it",
            transit ->
                packet -> transit.send(transit.group(packet.view()), packet.timePs(), 99, packet)),
        fault(
            "cannot arrive at host 0",
            transit ->
                packet -> {
                  packet.expect(packet.view());
                  packet.arrived(packet.view(), packet.timePs());
                }),
        fault(
            "must be sent by Transit.send",
            transit -> packet -> transit.at(packet.timePs(), nowPs -> packet.unicastToAll(9))),
        fault(
            "sendsFromRouters()",
            transit ->
                packet ->
                    transit.at(packet.timePs(), nowPs -> transit.up(2, nowPs, 99, atPs -> {}))),
        fault("sent by Dispatch.begin", transit -> packet -> transit.control(2, 1, 99)),
        fault("needs the updateCarrier() SERVER", transit -> packet -> transit.updates().inputs(0)),
        fault("at the start of a match: it returned null", transit -> null));
  }

  private static Arguments fault(String message, Function<Transit, Dispatch> dispatcher) {
    return Arguments.of(message, dispatcher);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aBrokenContractNamesThePluginOnEitherThread(
      String message, Function<Transit, Dispatch> dispatcher) {
    for (Overlap overlap : Overlap.values()) {
      assertThatThrownBy(() -> study(KNOBS, dispatcher).run(MATCH, overlap, share -> {}))
          .isInstanceOf(PluginException.class)
          .hasMessageContainingAll("the delivery scheme 'mine' failed", message);
    }
  }
}
