package org.stormtrace.live.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.live.Matches;
import org.stormtrace.live.result.LiveMatch;
import org.stormtrace.study.Routes;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.traffic.Direction;
import org.stormtrace.world.Spectating;

class PlannerTest {
  private static final long END_US = 15_000_000;

  /** The server's steps, and then each host's. */
  private static List<List<Step>> plan(LiveMatch match, LiveSettings settings, BitSet... hosts)
      throws IOException {
    List<Spool> spools = Stream.generate(Spool::new).limit(1L + hosts.length).toList();
    Assignment assignment =
        new Assignment(new PlayedFlows(match.trace(), settings), List.of(hosts));
    Planner.plan(
        match.trace(),
        settings,
        assignment,
        spools.get(0),
        spools.subList(1, spools.size()),
        timeUs -> {});
    List<List<Step>> steps = new ArrayList<>();
    for (Spool spool : spools) {
      try (spool) {
        steps.add(Matches.steps(spool, settings.fromUs()));
      }
    }
    return steps;
  }

  private static List<List<Step>> planWithAHostEach(LiveScheme scheme) throws IOException {
    return plan(
        Matches.BRIEF,
        Matches.settings(scheme, 0, 15),
        IntStream.range(0, 5).mapToObj(Matches::set).toArray(BitSet[]::new));
  }

  private static List<String> table(Direction direction, long fromUs, long toUs, BitSet players) {
    List<String> rows = new ArrayList<>();
    Matches.BRIEF
        .trace()
        .packets(
            batch ->
                IntStream.range(0, batch.size())
                    .filter(
                        row -> batch.direction(row) == direction && players.get(batch.player(row)))
                    .filter(row -> batch.timeUs(row) >= fromUs && batch.timeUs(row) < toUs)
                    .forEach(
                        row ->
                            rows.add(
                                batch.timeUs(row)
                                    + " "
                                    + batch.player(row)
                                    + " "
                                    + batch.payloadBytes(row))));
    return rows;
  }

  /** A row for each packet and receiver. */
  private static List<String> rows(List<Step> steps) {
    return steps.stream()
        .flatMap(
            step ->
                (step.kind() == Step.Kind.SEND
                        ? IntStream.of(step.flow())
                        : IntStream.of(step.receivers()))
                    .mapToObj(player -> step.dueUs() + " " + player + " " + step.payloadBytes()))
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void everyChosenClientIsOwedTheTablesPackets(LiveScheme scheme) throws IOException {
    List<List<Step>> steps =
        plan(Matches.BRIEF, Matches.settings(scheme, 2.5, 13.5), Matches.set(1), Matches.set(2, 4));

    assertThat(rows(steps.get(0)))
        .hasSizeGreaterThan(400)
        .containsExactlyInAnyOrderElementsOf(
            table(Direction.DOWN, 2_500_000, 13_500_000, Matches.set(1, 2, 4)));
    assertThat(rows(steps.get(1)))
        .isEqualTo(table(Direction.UP, 2_500_000, 13_500_000, Matches.set(1)));
    assertThat(rows(steps.get(2)))
        .isEqualTo(table(Direction.UP, 2_500_000, 13_500_000, Matches.set(2, 4)));
  }

  @Test
  void theServerSendsByMulticastWhatTheStudyCounts() throws IOException {
    long bytes =
        planWithAHostEach(LiveScheme.MULTICAST).get(0).stream()
            .mapToLong(step -> step.payloadBytes() + 42)
            .sum();
    MatchResult study =
        StudyPlan.load(null, List.of(), Plugins.NONE)
            .study()
            .run(Matches.BRIEF.trace(), share -> {});

    assertThat(bytes)
        .isEqualTo(study.load("multicast").downBytes(Routes.SERVER_LINK))
        .isLessThan(study.load("unicast").downBytes(Routes.SERVER_LINK));
  }

  @Test
  void aHostIsInAGroupWhileItsClientWatchesOrIsWatched() throws IOException {
    assertThat(Matches.BRIEF.trace().record().spectating())
        .contains(new Spectating(1, 2, 6, 7), new Spectating(2, 4, 7, 13));

    assertThat(
            planWithAHostEach(LiveScheme.MULTICAST).get(1 + 2).stream()
                .filter(step -> !step.isTraffic())
                .map(step -> step.kind() + " " + step.view() + " at " + step.dueUs() / 1_000_000))
        .containsExactly("JOIN 2 at 6", "LEAVE 2 at 7", "JOIN 4 at 7", "LEAVE 4 at 13");
  }

  @Test
  void eachInterestLeadsItsPacket() throws IOException {
    List<List<Step>> steps = planWithAHostEach(LiveScheme.NDN);

    assertThat(
            steps.get(1 + 3).stream()
                .filter(step -> step.kind() == Step.Kind.INTEREST)
                .map(step -> step.dueUs() + 50_000))
        .containsExactlyElementsOf(
            table(Direction.DOWN, 0, END_US, Matches.set(3)).stream()
                .map(row -> Long.valueOf(row.split(" ", -1)[0]))
                .toList());
  }

  @Test
  void refusesABackgroundGameOverTcp() {
    LiveMatch match = Matches.with("background: [quake3, wow]");
    assertThatThrownBy(
            () -> new PlayedFlows(match.trace(), Matches.settings(LiveScheme.UNICAST, 0, 15)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("'wow' uses TCP");
  }
}
