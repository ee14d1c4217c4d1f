package org.stormtrace.mapdata.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Gzipped;
import org.stormtrace.testkit.Outside;

class TelemetryTest {
  @TempDir Path folder;

  private static WholeMatch read(Path file) {
    return PositionFile.of(file)
        .orElseThrow()
        .read(HeatmapSettings.DEFAULTS, EventTables.none())
        .toList()
        .get(0);
  }

  private WholeMatch read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("t.json"), text));
  }

  private static String who(String role, String name, int xM) {
    return "\"%s\":{\"name\":\"%s\",\"teamId\":%s,\"zone\":[],\"location\":{\"x\":%s,\"y\":5e4,\"z\":0}}"
        .formatted(role, name, (int) name.charAt(0), 100 * xM);
  }

  private static String event(String day, int second, String type, String fields) {
    return "{%s,\"common\":{\"isGame\":%s},\"_D\":\"%s\",\"_T\":\"Log%s\"}"
        .formatted(
            fields,
            second < 0 ? 0 : 0.1,
            Instant.parse(day + "T23:59:30Z").plusSeconds(second),
            type);
  }

  /**
   * In today's form, across midnight and in reverse. Ann drives and wins; Bob dies, and is back.
   */
  private static String modern(String map, String day) {
    String plane = ",\"vehicle\":{\"vehicleType\":\"TransportAircraft\"}";
    String car = ",\"vehicle\":{\"vehicleType\":\"WheeledVehicle\"}";
    List<String> events = new ArrayList<>();
    events.add(event(day, 0, "MatchStart", "\"mapName\":\"" + map + "\",\"characters\":[{}]"));
    for (String name : List.of("Ann", "Bob")) {
      boolean ann = name.equals("Ann");
      for (int s = -10; s <= 100; s += 10) {
        String vehicle = s == 0 || s == 10 ? plane : ann && s == 70 ? car : ",\"vehicle\":null";
        events.add(event(day, s, "PlayerPosition", who("character", name, 200 + s) + vehicle));
      }
      events.add(event(day, ann ? 12 : 15, "VehicleLeave", who("character", name, 1) + plane));
      events.add(event(day, 44, "ParachuteLanding", who("character", name, 244)));
    }
    events.add(
        event(day, 75, "PlayerKillV2", who("victim", "Bob", 1) + "," + who("killer", "Ann", 1)));
    events.add(event(day, 95, "PlayerKillV2", who("victim", "Bob", 1) + ",\"killer\":null"));
    events.add(event(day, 101, "MatchEnd", "\"characters\":[]"));
    Collections.reverse(events);
    return "[" + String.join(",\n", events) + "]";
  }

  @Test
  void eventsSayWhatEachPositionIs() throws IOException {
    WholeMatch match = read(modern("Savage_Main", "2024-03-01"));
    WholeMatch.Life ann = match.lives().get(0);
    assertThat(ann.fixes())
        .map(fix -> String.valueOf(fix.doing()).substring(0, 1))
        .containsExactly("A", "A", "A", "G", "G", "V", "G", "G", "G");
    assertThat(ann.descent())
        .contains(
            new ObservedDescent(
                ObservedDescent.Moment.at(0), ObservedDescent.Moment.at(32), 244, 500));
    assertThat(List.of(ann.won(), ann.kills())).containsExactly(Optional.of(true), Optional.of(1));
    assertThat(match.positions())
        .containsEntry(PlayerMode.LOBBY, 6L)
        .containsEntry(PlayerMode.DEAD, 3L);
    assertThat(match.teamSize()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Baltic_Main, 2024-03-01, 8160",
    "Savage_Main, 2024-03-01, 4080",
    "DihorOtok_Main, 2019-03-01, 6120",
    "DihorOtok_Main, 2024-03-01, 8160",
    "Future_Main, 2024-03-01, NaN"
  })
  void theMapsNameGivesItsWidth(String map, String day, Double widthM) throws IOException {
    assertThat(read(modern(map, day)).map().map(PubgMap::widthM)).contains(widthM);
  }

  @Test
  void damageIsRefused() throws IOException {
    String text = modern("Savage_Main", "2024-03-01");
    assertRefused(text.substring(0, text.length() - 1), "cut off");
    assertRefused(text.replace("23:59:30Z", "late"), "_D must be a time");
    assertRefused(text.replace("\"y\":5e4,", ""), "character.location.y must be a number");
    assertRefused(text + text, "a second match");
    assertRefused("{\"data\": {\"type\": \"match\"}}", "not the PUBG API's telemetry");
    assertRefused("[]", "no event LogPlayerPosition");
    byte[] packed = Gzipped.of(text);
    Path cut = Files.write(folder.resolve("t.gz"), Arrays.copyOf(packed, packed.length - 20));
    assertThatThrownBy(() -> read(cut)).hasMessageContainingAll("t.gz", "cut off");
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("t.json: ", cause);
  }

  /** Counted with Python's json module; the players left are the file's own numAlivePlayers. */
  @Test
  void readsARealMatch() {
    WholeMatch match = read(Outside.shared("data/pubg/telemetry-opening.json.gz"));
    assertThat(match.map()).contains(new PubgMap("Miramar", 8160));
    assertThat(match.spacingS()).isEqualTo(10);
    assertThat(match.teamSize()).isEqualTo(4);
    assertThat(match.positions().values().stream().mapToLong(count -> count).sum()).isEqualTo(2069);
    assertThat(match.positions())
        .containsEntry(PlayerMode.GROUND, 694L)
        .containsEntry(PlayerMode.VEHICLE, 22L)
        .containsEntry(PlayerMode.DEAD, 44L);
    assertThat(match.bus().orElseThrow().speedMPerS()).isCloseTo(141, within(2.0));
    // The doors open 13 s after the start.
    assertThat(Stream.of(71, 101, 121, 141, 161).map(s -> match.playersLeft().get(s - 13)))
        .containsExactly(95, 93, 89, 83, 79);
  }
}
