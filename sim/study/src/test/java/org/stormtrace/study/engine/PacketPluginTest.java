package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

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
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.PacketScheme.Dispatch;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Transit;
import org.stormtrace.study.delay.DelayKind;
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

  private record Mine(Function<Transit, Dispatch> dispatcher) implements PacketScheme {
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
        PaperTree.NETWORK, Plugins.NONE.with(DeliveryScheme.class, new Mine(dispatcher)));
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
