package org.stormtrace.mapdata.rounds;

import static org.stormtrace.mapdata.rounds.Folders.child;
import static org.stormtrace.mapdata.rounds.Folders.folderOf;
import static org.stormtrace.mapdata.rounds.Folders.name;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.positions.PositionFile;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Real rounds on disk: trace files and what {@code game_overview.csv} says about them, or files of
 * whole matches.
 */
public final class Rounds {
  /** The file in which {@code extract} says how it made a folder of rounds. */
  public static final String INDEX = ResultKind.ROUNDS.indexName();

  /** How the names of the published Fortnite Traces begin. */
  private static final String PUBLISHED_PREFIX = "round-";

  static final int MAX_ROUNDS = 100_000;
  private static final int MAX_HELD_POSITIONS = 10_000_000;

  private final RoundFiles files = new RoundFiles();
  private final Map<Path, Optional<TraceImage>> images = new HashMap<>();

  private Rounds() {}

  /**
   * Finds rounds without yet reading their traces. Each input is a folder with {@code
   * movement_traces} in it, that folder's overview, a folder of trace files, one trace file, a file
   * of whole matches, or a folder of those. A file reached twice counts once.
   */
  public static Rounds find(List<Path> inputs) {
    if (inputs.isEmpty()) {
      throw new BadInputException("no rounds were given");
    }
    Rounds rounds = new Rounds();
    inputs.forEach(ResultStore::recover);
    inputs.forEach(rounds.files::add);
    if (rounds.areWholeMatches() && !rounds.files.traces.isEmpty()) {
      throw new BadInputException(
          rounds.files.positionFiles.get(0).path()
              + ": holds whole matches, but "
              + rounds.files.traces.keySet().iterator().next()
              + " is a trace from a video; give one kind at a time");
    }
    return rounds;
  }

  /** Refuses an {@link #INDEX} by which no trace could be read. */
  public static void checkIndex(Path file) {
    TraceImage unused = TraceImage.read(file);
  }

  /** Reads the traces one at a time: input by input, and within a folder by file name. */
  public Stream<Round> stream() {
    return read(folder -> 1);
  }

  /**
   * As {@link #stream()}, with what {@code extract} measured on a map image of another width scaled
   * to this one.
   */
  public Stream<Round> stream(double imagePx) {
    return read(folder -> imagePx / image(folder).map(TraceImage::sidePx).orElse(imagePx));
  }

  /** Rounds of either kind, in the pixels of the settings' image. */
  public Stream<Round> stream(HeatmapSettings settings) {
    return stream(settings, EventTables.none());
  }

  private Stream<Round> stream(HeatmapSettings settings, EventTables tables) {
    return areWholeMatches()
        ? Matches.read(files.positionFiles, settings, tables, unused -> {})
            .flatMap(match -> Matches.rounds(match, settings))
        : stream(settings.imagePx());
  }

  /** As {@link #stream(HeatmapSettings)}, but refuses more positions than memory would hold. */
  public List<Round> list(HeatmapSettings settings, EventTables tables) {
    if (!areWholeMatches()) {
      tables.checkNone("the rounds are from videos");
    }
    tables.expect(files.positionFiles.size());
    List<Round> rounds = new ArrayList<>();
    AtomicLong held = new AtomicLong();
    stream(settings, tables)
        .forEach(
            round -> {
              long positions = held.addAndGet(round.samples().size());
              if (areWholeMatches()
                  && (positions > MAX_HELD_POSITIONS || rounds.size() == MAX_ROUNDS)) {
                throw new BadInputException(
                    ("%s: with this, the matches hold more than the limit of %s positions or"
                            + " %s players; give fewer")
                        .formatted(round.video(), MAX_HELD_POSITIONS, MAX_ROUNDS));
              }
              rounds.add(round);
            });
    tables.checkAllTaken();
    return rounds;
  }

  /** Whether traces from videos say how wide their map is, so that no width has to be given. */
  public boolean tracesStateWidth() {
    return images().keySet().stream().allMatch(image -> image.width().isPresent());
  }

  public boolean areWholeMatches() {
    return !files.positionFiles.isEmpty();
  }

  List<PositionFile> positionFiles() {
    return files.positionFiles;
  }

  /** A sentence for each folder of whole matches that holds other data too. */
  List<String> passedOver() {
    return files.passedOver;
  }

  /** The distinct images of the traces, each with the first trace that was measured in it. */
  Map<TraceImage, Path> images() {
    Map<Path, Boolean> publishedColumns = new HashMap<>();
    Map<TraceImage, Path> firstTraces = new LinkedHashMap<>();
    for (Path trace : files.traces.keySet()) {
      Path folder = RoundFiles.topOf(folderOf(trace));
      Optional<TraceImage> indexed = image(folder);
      boolean published =
          indexed.isEmpty()
              && Folders.key(name(trace)).startsWith(PUBLISHED_PREFIX)
              && publishedColumns.computeIfAbsent(
                  folder, unused -> TraceFile.hasPublishedColumns(trace));
      firstTraces.putIfAbsent(
          indexed.orElse(published ? TraceImage.OF_2018 : TraceImage.UNKNOWN), trace);
    }
    return firstTraces;
  }

  private Optional<TraceImage> image(Path folder) {
    return images.computeIfAbsent(folder, unused -> child(folder, INDEX).map(TraceImage::read));
  }

  private Stream<Round> read(ToDoubleFunction<Path> scaleOfFolder) {
    return files.traces.entrySet().stream()
        .map(trace -> read(trace.getKey(), trace.getValue(), scaleOfFolder));
  }

  private static Round read(Path trace, Listing listing, ToDoubleFunction<Path> scaleOfFolder) {
    double scale = scaleOfFolder.applyAsDouble(RoundFiles.topOf(folderOf(trace)));
    List<Round.Sample> samples = TraceFile.read(trace, scale);
    return new Round(
        name(trace), listing.video(), listing.won(), listing.groupSize(), samples, listing.kills());
  }

  public int count() {
    return files.traces.size();
  }

  /** Traces, in lower case, that a folder's overview lists but that are not there. */
  public List<String> missingTraces() {
    return List.copyOf(files.missing);
  }
}
