package org.stormtrace.fit.hmm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.testkit.Gzipped;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.Direction;

/** Training from files: what is read, and what is held out. */
class TrainingInputsTest {
  private static final String HEADER = "time_us,flow,direction,payload_bytes";

  @TempDir Path folder;

  /** The server's sizes move from 100-119 to 300-319 bytes after 1,000 packets. */
  private Path table(String name, int packets) throws IOException {
    List<String> lines = new ArrayList<>(List.of(HEADER));
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < packets; i++) {
      lines.add(
          (50_000 * i + random.nextInt(9000))
              + ",0,down,"
              + ((i < 1000 ? 100 : 300) + random.nextInt(20)));
    }
    return Files.write(folder.resolve(name), lines);
  }

  private static Training.Result train(double holdoutShare, Path... tables) {
    Training training = new Training(holdoutShare);
    Stream.of(tables).forEach(table -> training.add(TrainingInput.ofTable(table, null)));
    return training.run("fitted");
  }

  private Path asASpreadsheetSavesIt(Path csv) throws IOException {
    return Files.writeString(
        folder.resolve("saved.csv"),
        "\uFEFFMy packets\r\n\r\n"
            + Files.readString(csv)
                .toUpperCase(Locale.ROOT)
                .replace(',', ';')
                .replace("\n", "\r\n"));
  }

  @Test
  void aTableWhoseClockHasOnlyWholeSecondsIsRefused() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("table.csv"),
            IntStream.range(0, 2000)
                .mapToObj(packet -> packet / 20 * 1_000_000L + ",0,down,9")
                .collect(Collectors.joining("\n", HEADER + "\n", "")));
    assertThatThrownBy(() -> TrainingInput.ofTable(table, null))
        .hasMessageContainingAll("table.csv", "no fractions of a second");
  }

  @Test
  void aPacketLogInAnyStyleGivesThePacketsOfItsFlow() throws IOException {
    String log =
        """
        time\tin/out\tprotocol\tpayload-size
        1970-01-01 00:00:01.500000\tout\tudp:data\t25
        1970-01-01 00:00:02\tin\tudp:data\t300
        """;
    String spreadsheet =
        "\uFEFFMy match\r\n\r\n"
            + log.toUpperCase(Locale.ROOT)
                .replace('\t', ';')
                .replace('.', ',')
                .replace("\n", "\r\n");
    Path clean = Files.writeString(folder.resolve("clean.log"), log);
    for (byte[] saved :
        List.of(
            log.getBytes(StandardCharsets.UTF_8),
            log.replace('\t', ',').getBytes(StandardCharsets.UTF_16),
            spreadsheet.getBytes(StandardCharsets.UTF_8),
            Gzipped.of(log.getBytes(StandardCharsets.UTF_8)))) {
      assertThat(
              TrainingInput.ofTable(Files.write(folder.resolve("saved.log"), saved), null)
                  .packets())
          .usingRecursiveComparison()
          .isEqualTo(TrainingInput.ofCapture(clean, null, null, false).packets());
    }
  }

  private static List<String> rows(Path table) {
    PacketSeries packets = TrainingInput.ofTable(table, null).packets();
    return Stream.of(Direction.values())
        .flatMap(
            direction ->
                IntStream.of(direction == Direction.DOWN ? packets.downRows() : packets.upRows())
                    .mapToObj(
                        row ->
                            VersionOne.row(
                                packets.timeUs(row),
                                packets.client(row),
                                direction,
                                packets.payloadBytes(row))))
        .toList();
  }

  @Test
  void parquetAndASpreadsheetsCsvGiveTheSamePackets() throws IOException, SQLException {
    Path bundle = VersionOne.copy("bundle", folder);
    Path csv = bundle.resolve("background.csv");
    assertThat(rows(bundle.resolve("background.parquet")))
        .isEqualTo(rows(asASpreadsheetSavesIt(csv)))
        .containsExactlyInAnyOrderElementsOf(
            VersionOne.select("time_us, flow, direction, payload_bytes", csv));
  }

  @Test
  void aSpreadsheetsCsvGivesTheSameModel() throws IOException {
    Path clean = table("clean.csv", 1000);
    assertThat(train(0, asASpreadsheetSavesIt(clean)).fit().model())
        .isEqualTo(train(0, clean).fit().model());
  }

  @Test
  void theHeldOutPartIsScoredAndNeverTrainedOn() throws IOException {
    Training.Result plain = train(0, table("half.csv", 1000));
    Training.Result held = train(0.5, table("whole.csv", 2000));
    assertThat(held.fit().model()).isEqualTo(plain.fit().model());
    assertThat(plain.holdout()).isEmpty();
    assertThat(held.holdout().orElseThrow().size().rSquared()).isNegative();
    assertThat(held.holdout().orElseThrow().gap().rSquared()).isGreaterThan(0.8);
  }

  @Test
  void aChangeInTheDataIsToldFromAPoorModel() throws IOException {
    Holdout unseen = train(0.5, table("whole.csv", 2000)).holdout().orElseThrow();
    assertThat(unseen.sizeDrift().trainedMean()).isCloseTo(109.5, within(1.0));
    assertThat(unseen.sizeDrift().unseenMean()).isCloseTo(309.5, within(1.0));
    assertThat(unseen.gapDrift().unseenMean()).isCloseTo(50_000, within(10.0));
    assertThat(unseen.sizeDrift().changed()).isTrue();
    assertThat(unseen.gapDrift().changed()).isFalse();
  }

  @Test
  void aSampleScoresOneAgainstItself() {
    long[] values = new SplittableRandom(1).longs(1000, 1, 500).toArray();
    assertThat(MixtureScores.sizesBySample(values, values)).isCloseTo(1, within(1e-9));
    assertThat(MixtureScores.gapsBySample(values, values)).isCloseTo(1, within(1e-9));
  }

  @Test
  void eachInputIsSplitByItself() throws IOException {
    // No gap leads up to the first packet of a series, so that packet is not counted.
    Training.Result result = train(0.25, table("a.csv", 2000), table("b.csv", 400));
    assertThat(result.fit().serverPackets()).isEqualTo(1499 + 299);
    assertThat(result.holdout().orElseThrow().serverPackets()).isEqualTo(499 + 99);
  }

  @Test
  void firefallsUnseenHalfIsFittedAsWellAsThePapersData() {
    Path firefall = Outside.shared("data/captures/firefall_headers.pcapng.gz");
    Holdout unseen =
        new Training(0.5)
            .add(TrainingInput.ofCapture(firefall, null, null, false))
            .run("fitted")
            .holdout()
            .orElseThrow();
    assertThat(unseen.size().rSquared()).isGreaterThan(0.93);
    assertThat(unseen.gap().rSquared()).isGreaterThan(0.70);
  }

  @Test
  void tooLittleOrBadDataIsRefusedByName() throws IOException {
    Path few = table("few.csv", 1);
    assertThatThrownBy(() -> train(0, few, few))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("few.csv and the other inputs", "at least 500");
    Path enough = table("enough.csv", 1000);
    assertThatThrownBy(() -> train(0.01, enough))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("enough.csv", "held-out", "at least 500");
    Path bad = Files.writeString(folder.resolve("bad.csv"), HEADER + "\n1,0,sideways,50\n");
    assertThatThrownBy(() -> train(0, bad))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("bad.csv", "2", "sideways");
  }
}
