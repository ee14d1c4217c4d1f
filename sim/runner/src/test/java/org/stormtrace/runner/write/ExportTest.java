package org.stormtrace.runner.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.testkit.Results.contents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.runner.Scenarios;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.excerpt.Excerpt;

/** A format is the same bytes, whether it is written at once or exported later. */
class ExportTest {
  private static final String OTHERS =
      Format.names().stream()
          .filter(name -> !name.matches("parquet|csv"))
          .collect(Collectors.joining(","));

  @TempDir Path folder;

  private Path simulate(String name, String formats, String... more) {
    return ShortRuns.simulate(
        folder.resolve(name),
        Stream.concat(Stream.of("format=" + formats), Stream.of(more)).toArray(String[]::new));
  }

  private static void export(Path stored, @Nullable Path out, String... settings) {
    Export.run(
        List.of(stored),
        Scenarios.flags(settings),
        Excerpt.WHOLE,
        out,
        false,
        2,
        warning -> {},
        share -> {});
  }

  @Full
  @ParameterizedTest
  @CsvSource({"parquet, csv", "csv, parquet"})
  void addingFormatsGivesTheBundleThatSimulateGives(String first, String second)
      throws IOException {
    String[] mix = {
      "matches=2",
      "background=['wow:players=9', hl2-discovery, 'quake3:players=2']",
      "pcap.per_player=true"
    };
    Path stored = simulate("stored", first, mix);
    export(stored, null, "format=" + second + "," + OTHERS);
    assertThat(contents(stored))
        .isEqualTo(contents(simulate("direct", "parquet,csv," + OTHERS, mix)));
  }

  @Test
  void exportingElsewhereGivesTheBundleThatSimulateGives() throws IOException {
    String map = "map=" + VersionOne.copy("map", folder);
    String model = "model=" + VersionOne.copy("model.json", folder);
    Path stored = simulate("stored", "parquet", map, model);
    Map<String, String> before = contents(stored);
    export(
        stored.resolve("match-000000"),
        folder.resolve("out"),
        "format=" + OTHERS,
        "pcap.snap_length_bytes=64");
    assertThat(contents(folder.resolve("out")))
        .containsKeys("match-000000/map/heat.csv", "match-000000/model.json")
        .isEqualTo(contents(simulate("direct", OTHERS, map, model, "pcap.snap_length_bytes=64")));
    assertThat(contents(stored)).isEqualTo(before);
  }

  @Test
  void withoutPacketsMovementIsExported() throws IOException {
    Path stored = simulate("stored", "parquet", "only=movement");
    export(stored, null, "format=one");
    assertThat(contents(stored))
        .isEqualTo(contents(simulate("direct", "parquet,one", "only=movement")));
  }
}
