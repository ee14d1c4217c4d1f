package org.stormtrace.mapdata.rounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Gzipped;
import org.stormtrace.testkit.Outside;

class RoundsOverviewTest {
  private static final String TABLE = "time_s,player,x_m,y_m\n0,a,100,100\n1,a,101,100\n";
  private static final String TRACE = "x_pos,y_pos,video_time\n512,512,0:00:00\n";
  private static final MapWidth PACK = new MapWidth(1000, Scale.Width.MAP_PACK, "the pack");

  @TempDir Path folder;

  private RoundsOverview survey(String settings) {
    return survey(settings, Optional.empty());
  }

  private RoundsOverview survey(String settings, Optional<MapWidth> pack) {
    Node node = Documents.parse("test.yaml", "{" + settings + "}");
    return RoundsOverview.of(
        Rounds.find(List.of(folder)),
        new GivenSettings(Binder.overlay(node, HeatmapSettings.DEFAULTS), node.entries().keySet()),
        pack);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** The trace's point is a quarter of the way across an image of 2048 px. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        // (375 - 37) / 1427 * 2500, as for a larger copy of the image of 2018
        "width_m: 2500|592.15|GIVEN",
        "width_m: 8160|2040|GIVEN",
        "width_m: 8160, image_px: 1000|2040|GIVEN",
        "width_m: 8160, grid_origin_px: 0, square_px: 150|2040|GIVEN",
        "width_m: 8160, grid_origin_px: 0, square_px: 204.8|2040|GIVEN",
        "width_m: 8000, grid_origin_px: 24|1952|GIVEN",
        "width_m: 8000, image_px: 2048, grid_origin_px: 12, square_px: 200|2000|GIVEN"
      })
  void anotherImageHasNoMarginsOnceItHasAnotherWidth(String given, double xM, Scale.Width from)
      throws IOException {
    write("a.csv", TRACE);
    write(Rounds.INDEX, "{\"format_version\": 1, \"map_width_px\": 2048, \"map_sha256\": \"ab\"}");
    Scale scale = survey(given).scale();
    Round round = Rounds.find(List.of(folder)).list(scale.settings(), EventTables.none()).get(0);
    assertThat(scale.settings().metres(round.samples().get(0).xPx())).isCloseTo(xM, within(0.01));
    assertThat(scale.widthFrom()).isEqualTo(from);
  }

  @Test
  void aSmallerCopyKeepsASquareThatWasGivenFor1500Px() throws IOException {
    write("a.csv", TRACE);
    write(Rounds.INDEX, "{\"format_version\": 1, \"map_width_px\": 1400}");
    assertThat(survey("width_m: 2500, square_px: 142.7").scale().settings())
        .isEqualTo(HeatmapSettings.DEFAULTS);
  }

  @Test
  void theImageOf2018KeepsItsMarginsAtAnyWidth() throws IOException {
    String sha256 = Sha256.of(Files.readAllBytes(Outside.shared("data/fortnite/map/map.png")));
    write("a.csv", TRACE);
    write(
        Rounds.INDEX,
        "{\"format_version\": 1, \"map_width_px\": 1500, \"map_sha256\": \"" + sha256 + "\"}");
    assertThat(survey("").scale())
        .isEqualTo(new Scale(HeatmapSettings.DEFAULTS, Scale.Width.MAP_OF_2018, false));
    assertThat(survey("width_m: 3000").scale().settings().gridOriginPx()).isEqualTo(37);
  }

  @Test
  void tracesWithoutAWidthAreRefused() throws IOException {
    write("a.csv", TRACE);
    assertThatThrownBy(() -> survey("")).hasMessageContainingAll("a.csv", "the map's width");
    assertThat(survey("width_m: 2500").scale().settings()).isEqualTo(HeatmapSettings.DEFAULTS);
    assertThatThrownBy(() -> survey("width_m: 8160")).hasMessageContaining("how many pixels");
    assertThat(survey("width_m: 8160, image_px: 2048").scale().settings().metres(512))
        .isCloseTo(2040, within(0.01));
    write(Rounds.INDEX, "{\"format_version\": 1, \"map_width_px\": 1500, \"map_sha256\": \"ab\"}");
    assertThatThrownBy(() -> survey("")).hasMessageContainingAll("a.csv", "the map's width");
  }

  @Test
  void onlyThePublishedNamesAndColumnsMeanTheMapOf2018() throws IOException {
    String header = "phase,x_pos,y_pos,distance,video_time,place,kills";
    write("round-a_1.csv", header + "\n");
    assertThat(survey("").scale().widthFrom()).isEqualTo(Scale.Width.MAP_OF_2018);
    write("round-a_1.csv", header + ",score\n");
    assertThatThrownBy(() -> survey("")).hasMessageContaining("round-a_1.csv");
    write("round-a_1.csv", header + "\n");
    write("mine.csv", header + "\n");
    assertThatThrownBy(() -> survey("")).hasMessageContaining("mine.csv");
  }

  @Test
  void aRecordedWidthAppliesUnlessAnotherIsGiven() throws IOException {
    write("a.csv", TRACE);
    write(Rounds.INDEX, "{\"format_version\": 1, \"map_width_px\": 2048, \"width_m\": 8160}");
    assertThat(survey("").scale().settings().metres(512)).isCloseTo(2040, within(0.01));
    RoundsOverview overruled = survey("width_m: 4080");
    assertThat(overruled.scale().settings().metres(512)).isCloseTo(1020, within(0.01));
    assertThat(overruled.warnings()).singleElement().asString().contains("8160", "4080");
    assertThatThrownBy(() -> survey("", Optional.of(PACK))).hasMessageContainingAll("8160", "1000");
  }

  @Test
  void aPackGivesTheWidthAndMustAgreeWithAGivenOne() throws IOException {
    write("a.csv", TABLE);
    assertThat(survey("", Optional.of(PACK)).scale().settings().widthM()).isEqualTo(1000);
    assertThatThrownBy(() -> survey("width_m: 2500", Optional.of(PACK)))
        .hasMessageContainingAll("2500", "1000");
  }

  @Test
  void manyMatchesGiveTheirUsualSpacingAndEachWarningOnce() throws IOException {
    StringBuilder table = new StringBuilder("match,time_s,player,x_m,y_m\n");
    for (int match = 0; match < 5; match++) {
      for (int step = 0; step < 4; step++) {
        table.append(match + "," + step * (match == 2 ? 8 : 5) + ",a," + (match + 1) + ",9\n");
      }
    }
    write("a.csv", table.toString());
    RoundsOverview survey = survey("width_m: 1000");
    assertThat(survey.matches().orElseThrow().spacingS()).isEqualTo(5);
    assertThat(survey.warnings())
        .filteredOn(warning -> warning.contains("no bus"))
        .singleElement()
        .asString()
        .contains("5 matches");
  }

  @Test
  void aTableNeedsAWidthAndPositionsBeyondItAreCounted() throws IOException {
    write("a.csv", TABLE + "0,b,100,100\n1,b,100,101\n0,c,7100,100\n1,c,7101,100\n");
    assertThatThrownBy(() -> survey("")).hasMessageContainingAll("a.csv", "the map's width");
    assertThat(survey("width_m: 7100").matches().orElseThrow().offMap()).isEqualTo(1);
    assertThatThrownBy(() -> survey("width_m: 100")).hasMessageContaining("4 of 6 positions");
  }

  @Test
  void aFolderNamesWhatItLeavesOut() throws IOException {
    write("a.csv", TABLE);
    Files.write(folder.resolve("a.csv.gz"), Gzipped.of(TABLE));
    write("kills.csv", "time_s,victim,x_m,y_m\n");
    RoundsOverview survey = survey("width_m: 2500");
    assertThat(survey.matches().orElseThrow().matches()).isEqualTo(1);
    assertThat(String.join("\n", survey.warnings())).contains("kills.csv", "the same positions as");
  }

  @Test
  void refusesKindsThatDoNotGoTogether() throws IOException {
    write("a.csv", "time_s,x_m,y_m\n");
    assertThatThrownBy(() -> survey("")).hasMessageContaining("the header lacks player");
    write("a.csv", TABLE);
    write("b.csv", TRACE);
    assertThatThrownBy(() -> Rounds.find(List.of(folder.resolve("a.csv"), folder.resolve("b.csv"))))
        .hasMessageContaining("give one kind at a time");
  }
}
