package org.stormtrace.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.study.DeliveryScheme.Context;
import org.stormtrace.study.DeliveryScheme.Delivery;
import org.stormtrace.study.engine.SmallMatch;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * Four clients stay for four seconds on a star. Each gets 100 bytes at 0.05 s and 60 at 0.5 s of
 * every second, and sends 10. Players 1 and 2 fall in seconds 1 and 2, so views last 11 s in all.
 */
class StudyTest {
  private static final SmallMatch MATCH =
      SmallMatch.of(
          List.of(
              SmallMatch.kill(1, 1, 2, 3),
              SmallMatch.kill(2, 2, 0, 2),
              SmallMatch.kill(4, 3, 0, 1)),
          SpectatorSettings.STAY,
          () -> List.of(new Draw(50_000, 100), new Draw(500_000, 60)),
          () -> List.of(new Draw(250_000, 10)));
  private static final Study STAR = Study.defaults().with("network.topology", "star");

  private record Own(String name, Function<Context, Delivery> starter) implements DeliveryScheme {
    @Override
    public Delivery start(Context match) {
      return starter.apply(match);
    }
  }

  private static Own own(String name, Delivery delivery) {
    return new Own(name, match -> delivery);
  }

  /** Unicast, with each second's two packets in one. */
  private static void batch(TrafficSecond second, Links links) {
    for (View view : second.views()) {
      for (int receiver : view.receivers()) {
        links.toClient(
            receiver, view.payloadBytes(0) + view.payloadBytes(1) + PacketBatch.HEADER_BYTES);
      }
    }
  }

  @Test
  void theSixGiveTheirFiguresByColumn() {
    StudyResult result = STAR.with("study.join_delay_s", "0").run(MATCH);
    assertThat(result.schemes())
        .containsExactly("unicast", "unicast-leave", "multicast", "relay", "ndn", "ndn-push");
    assertThat(result.figures("unicast"))
        .containsEntry("server_egress_bytes", 16.0 * (142 + 102))
        .containsEntry("server_ingress_bytes", 16.0 * 52)
        .containsEntry("link_bytes", 2 * 16.0 * (142 + 102 + 52));
    assertThat(result.figure("multicast", "egress_saving")).isEqualTo(1 - 11.0 / 16);
    assertThatThrownBy(() -> result.figure("multicast", "egres_saving"))
        .hasMessageContaining("did you mean 'egress_saving'");
  }

  @Test
  void aSchemeOfOnesOwnStandsBesideTheOthers() {
    Study study = STAR.with("schemes", "relay").withScheme(own("batched", StudyTest::batch));
    StudyResult result = study.run(MATCH);
    assertThat(result.schemes()).containsExactly("unicast", "relay", "batched");
    assertThat(result.figures("batched"))
        .containsEntry("server_egress_bytes", 16.0 * 202)
        .containsEntry("server_ingress_bytes", 16.0 * 52)
        .containsEntry("link_bytes", 2 * 16.0 * (202 + 52));
    assertThat(study.run(MATCH)).isEqualTo(result);
  }

  @Test
  void schemesHaveOneOrderHoweverTheyAreAskedFor() {
    Study study =
        STAR.withScheme(own("z", StudyTest::batch)).withScheme(own("a-b", StudyTest::batch));
    assertThat(study.with("schemes", "Z, ndn_push,A_b,z").run(MATCH).schemes())
        .containsExactly("unicast", "ndn-push", "a-b", "z");
    assertThat(study.with("schemes", "relay").with("schemes", "all").run(MATCH).schemes())
        .contains("multicast")
        .endsWith("a-b", "z");
    assertThatThrownBy(() -> study.with("schemes", "multicst"))
        .hasMessageContaining("schemes: unknown scheme 'multicst'; did you mean 'multicast'");
  }

  @Test
  void aSchemeSeesTheRecordTheRoutesAndEachPacket() {
    List<String> seen = new ArrayList<>();
    Function<Context, Delivery> spy =
        match -> {
          Routes routes = match.routes();
          int client = routes.client(3);
          seen.add(match.record().durationS() + " s, " + routes.name(routes.parent(client)));
          seen.add(routes.name(client) + " after " + routes.delayUs(client));
          return (second, links) -> {
            View view = second.views().get(0);
            if (second.index() == 2) {
              seen.add(Arrays.toString(view.receivers()) + " since " + second.joinedS(0));
              seen.add(view.sequence(1) + " at " + view.timeUs(1));
            }
          };
        };
    StudyResult unused = STAR.withScheme(new Own("spy", spy)).run(MATCH);
    assertThat(seen)
        .containsExactly("4 s, hub", "player 3 after 5000", "[0, 1, 2] since 2", "5 at 2500000");
  }

  @Test
  void aSchemeCannotChangeWhatTheOthersSee() {
    Delivery scribble =
        (second, links) ->
            second
                .views()
                .forEach(
                    view -> {
                      Arrays.fill(view.receivers(), 0);
                      Arrays.fill(view.links(), 1);
                    });
    StudyResult alone = STAR.run(MATCH);
    StudyResult beside = STAR.withScheme(own("scribble", scribble)).run(MATCH);
    for (String scheme : alone.schemes()) {
      assertThat(beside.figures(scheme)).isEqualTo(alone.figures(scheme));
    }
  }

  private static Arguments fault(String message, Delivery delivery) {
    return Arguments.of(message, delivery);
  }

  static Stream<Arguments> faults() {
    List<Links> kept = new ArrayList<>();
    return Stream.of(
        fault("0: it charged -1 bytes, which is negative", (second, to) -> to.toClient(0, -1)),
        fault("passes the limit", (second, to) -> to.up(1, (long) Double.POSITIVE_INFINITY)),
        fault("1: it charged 60000000000000", (second, to) -> to.up(1, 60_000_000_000_000L)),
        fault("player 4, but the players are 0 to 3", (second, to) -> to.toClient(4, 1)),
        fault("player -1, but", (second, to) -> to.fromClient(-1, 1)),
        fault("link 0, but the links are 1 to 5", (second, to) -> to.down(0, 1)),
        fault("link 6, but", (second, to) -> to.up(6, 1)),
        fault("node 6, but the nodes are 0 to 5", (second, to) -> to.toNode(6, 1)),
        fault(
            "there is no packet numbered 2 (StudyTest.java:",
            (second, to) -> to.up(1, second.views().get(0).payloadBytes(2))),
        fault("threw java.lang.UnsupportedOperation", (second, to) -> second.views().clear()),
        fault(
            "1: it charged the links of second 0",
            (second, to) -> {
              kept.add(to);
              kept.get(0).up(1, 1);
            }));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aSchemeThatBreaksTheContractIsNamed(String message, Delivery delivery) {
    assertThatThrownBy(() -> STAR.withScheme(own("odd", delivery)).run(MATCH))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the delivery scheme 'odd' failed at second ")
        .hasMessageContaining(message);
  }

  @Test
  @SuppressWarnings("NullAway") // A user's code is not checked.
  void aSchemeMustStartAndHaveANameOfItsOwn() {
    assertThatThrownBy(() -> STAR.withScheme(new Own("odd", match -> null)).run(MATCH))
        .hasMessageContaining("'odd' failed at the start of a match: it returned null");
    for (String taken : List.of("relay", "all")) {
      assertThatThrownBy(() -> STAR.withScheme(own(taken, StudyTest::batch)))
          .hasMessageContaining("'" + taken + "' is a built-in delivery scheme");
    }
  }
}
