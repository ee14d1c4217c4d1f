package org.stormtrace.extractor.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.extractor.ExtractSettings;
import org.stormtrace.extractor.hud.HudReading;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** The real rounds are put back on their videos' clocks, and must be told apart again. */
@Full
class RealVideosTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void findsAsManyBordersAsCuttingAtEveryLongGapWould(boolean withHud) throws IOException {
    Path folder = Outside.shared("data/fortnite/rounds");
    Map<String, Integer> startsS = starts(folder);
    Map<String, TreeMap<Integer, PlacedSecond>> videos = new TreeMap<>();
    IdentityHashMap<PlacedSecond, String> owners = new IdentityHashMap<>();
    for (Round round : Rounds.find(List.of(folder)).stream().toList()) {
      int startS = startsS.get(round.name().toLowerCase(Locale.ROOT));
      for (Round.Sample row : round.samples().stream().filter(Round.Sample::trusted).toList()) {
        HudReading hud =
            withHud ? new HudReading(row.place(), row.kills(), row.phase()) : HudReading.NONE;
        PlacedSecond reading = new PlacedSecond(startS + row.timeS(), row.xPx(), row.yPx(), 1, hud);
        videos
            .computeIfAbsent(round.video(), name -> new TreeMap<>())
            .put(reading.second(), reading);
        owners.put(reading, round.name());
      }
    }
    int borders = 0;
    int missed = 0;
    int atLongGaps = 0;
    int pieces = 0;
    for (TreeMap<Integer, PlacedSecond> video : videos.values()) {
      List<PlacedSecond> readings = new ArrayList<>(video.values());
      borders += (int) readings.stream().map(owners::get).distinct().count() - 1;
      for (int at = 1; at < readings.size(); at++) {
        PlacedSecond last = readings.get(at - 1);
        PlacedSecond next = readings.get(at);
        if (!owners.get(last).equals(owners.get(next)) && next.second() - last.second() > 46) {
          atLongGaps++;
        }
      }
      for (List<PlacedSecond> found :
          new RoundSplitter(readings, 1500, ExtractSettings.DEFAULT_ROUND_GAP_S).rounds()) {
        pieces++;
        missed +=
            (int) found.stream().map(at -> owners.get(video.get(at.second()))).distinct().count()
                - 1;
      }
    }
    String figures =
        (borders - missed)
            + " of "
            + borders
            + " borders found; HUD: "
            + withHud
            + "; at gaps over 45 s: "
            + atLongGaps;
    int needlessCuts = pieces - videos.size() - (borders - missed);
    System.out.println(figures + "; needless cuts: " + needlessCuts);
    assertThat(borders).isGreaterThan(400);
    assertThat(needlessCuts).as("cutting everywhere would find them all").isLessThan(borders / 5);
    assertThat(borders - missed).as(figures).isGreaterThanOrEqualTo(atLongGaps);
  }

  private static Map<String, Integer> starts(Path folder) throws IOException {
    Map<String, Integer> startsS = new HashMap<>();
    for (String row : Files.readAllLines(folder.resolve("game_overview.csv"))) {
      String[] cells = row.split(",", -1);
      if (cells[2].contains(":")) {
        startsS.put(cells[8].toLowerCase(Locale.ROOT), LocalTime.parse(cells[2]).toSecondOfDay());
      }
    }
    return startsS;
  }
}
