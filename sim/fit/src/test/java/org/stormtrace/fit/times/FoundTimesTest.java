package org.stormtrace.fit.times;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.files.Captures;
import org.stormtrace.fit.times.FoundTimes.Event;
import org.stormtrace.fit.traffic.Games;
import org.stormtrace.fit.traffic.TrafficFit;
import org.stormtrace.testkit.Outside;

class FoundTimesTest {
  private static final OptionalDouble UNKNOWN = OptionalDouble.empty();

  /** Two packets, 59 s apart, from the start of 1970. */
  private static final Conversation MINUTE =
      Games.conversation(new long[] {0, 59_000_000}, new BitSet(), new int[2], "a minute");

  @TempDir Path folder;

  private static Conversation realCapture() {
    return Captures.conversation(
        Outside.shared("data/fortnite/capture/2018-02-08_FNBR_g4.csv"), null, null);
  }

  private static GivenTimes only(Path log) {
    return new GivenTimes(UNKNOWN, UNKNOWN, false, UNKNOWN, log);
  }

  /** The jump begins at 10 s, the player dies at 30 s, and one is left at 50 s. */
  private Path log() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int second = 0; second < 60; second++) {
      text.append(
          String.format(
              Locale.ROOT,
              "1970-01-01 00:00:%02d %d %d %s %s\n",
              second,
              second,
              second < 50 ? 9 : 1,
              second < 10 ? "bus" : "jump",
              // One row is misread.
              second < 30 && second != 20 ? "alive" : "dead"));
    }
    return Files.writeString(folder.resolve("state.log"), text);
  }

  @Test
  void aGivenTimeGoesBeforeTheLogAndTheLogBeforeAnEstimate() throws IOException {
    assertThat(FoundTimes.in(MINUTE, only(log())))
        .isEqualTo(new FoundTimes(10, OptionalDouble.of(30), 50, Set.of()));
    GivenTimes all =
        new GivenTimes(
            OptionalDouble.of(5), OptionalDouble.of(25), false, OptionalDouble.of(45), log());
    assertThat(FoundTimes.in(MINUTE, all))
        .isEqualTo(new FoundTimes(5, OptionalDouble.of(25), 45, Set.of()));
    assertThat(FoundTimes.in(MINUTE, new GivenTimes(UNKNOWN, UNKNOWN, true, UNKNOWN, log())))
        .isEqualTo(new FoundTimes(10, UNKNOWN, 50, Set.of()));
  }

  @Test
  void aMatchEndsWithItsCaptureAndALoggedDeathAfterItsEndIsNone() throws IOException {
    GivenTimes late =
        new GivenTimes(OptionalDouble.of(1), UNKNOWN, false, OptionalDouble.of(900), null);
    assertThat(FoundTimes.in(MINUTE, late))
        .isEqualTo(new FoundTimes(1, UNKNOWN, 59, Set.of(Event.DEATH)));
    GivenTimes early = new GivenTimes(UNKNOWN, UNKNOWN, false, OptionalDouble.of(25), log());
    assertThat(FoundTimes.in(MINUTE, early).deathS()).isEmpty();
  }

  @Test
  void theRealMatchsTimesAreEstimatedWhereNoneAreGiven() {
    Conversation capture = realCapture();
    FoundTimes found = FoundTimes.in(capture, only(null));
    assertThat(found.estimated()).containsExactlyInAnyOrder(Event.values());
    assertThat(found.startS()).isCloseTo(39, within(2.0));
    assertThat(found.deathS().orElseThrow()).isCloseTo(357, within(2.0));
    assertThat(found.endS()).isCloseTo(1342, within(2.0));
    assertThat(TrafficFit.of(capture, found.checked()).model().down().tickUs())
        .isCloseTo(50_000, withinPercentage(0.5));
  }

  @Test
  void aLogAsASpreadsheetSavesIt() throws IOException {
    Path clean = Outside.shared("data/fortnite/capture/gamestate_example.log");
    String text =
        Files.readString(clean).replace('\t', ';').replace("\n", "\r\n").toUpperCase(Locale.ROOT);
    Path saved =
        Files.writeString(
            folder.resolve("log.csv"), "\uFEFFMy match\r\n\r\n" + text + "\r\n;;;;\r\n");
    Conversation capture = realCapture();
    FoundTimes found = FoundTimes.in(capture, only(saved));
    assertThat(found).isEqualTo(FoundTimes.in(capture, only(clean)));
    assertThat(found.estimated()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hello|not a game-state log",
        "1970-01-01 00:00:12 63 98 jump|line 1: expected clock",
        "1970-02-30 00:00:12 63 98 jump alive|line 1: there is no such date",
        "1970-01-01 02:00:12 63 98 jump alive|does not overlap"
      })
  void aBadLogIsRefused(String line, String message) throws IOException {
    Path log = Files.writeString(folder.resolve("bad.log"), line);
    assertThatThrownBy(() -> FoundTimes.in(MINUTE, only(log)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("bad.log", message);
  }
}
