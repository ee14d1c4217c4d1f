package org.stormtrace.mapdata.rounds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import org.stormtrace.mapdata.positions.PositionFile;

/**
 * Real rounds on disk: trace files and what {@code game_overview.csv} says about them, or files of
 * whole matches.
 */
public final class Rounds {
  /** The file in which {@code extract} says how it made a folder of rounds. */
  public static final String INDEX = "extract.json";

  public static final int FORMAT_VERSION = 1;

  private static final String OVERVIEW = "game_overview.csv";
  private static final String TRACES = "movement_traces";
  private static final int MAX_ROUNDS = 100_000;
  private static final int MAX_GROUP_SIZE = 100;
  private static final int MAX_HELD_POSITIONS = 5_000_000;
  private static final Pattern DATA = Pattern.compile(".*\\.(csv|tsv|json|jsonl|gz)");

  private record Listing(String video, int won, int groupSize, int kills) {}

  private static final Listing UNLISTED = new Listing("", Round.UNREAD, Round.UNREAD, Round.UNREAD);

  private final Map<Path, Listing> traces = new LinkedHashMap<>();
  private final Set<Path> realPaths = new HashSet<>();
  private final Map<Path, Map<String, Listing>> overviews = new HashMap<>();
  private final SortedSet<String> missing = new TreeSet<>();

  private final Map<Path, Optional<TraceImage>> images = new HashMap<>();
  private final List<PositionFile> positionFiles = new ArrayList<>();
  private final List<String> passedOver = new ArrayList<>();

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
    inputs.forEach(rounds::add);
    if (rounds.areWholeMatches() && !rounds.traces.isEmpty()) {
      throw new BadInputException(
          rounds.positionFiles.get(0).path()
              + ": holds whole matches, but "
              + rounds.traces.keySet().iterator().next()
              + " is a trace from a video; give one kind at a time");
    }
    return rounds;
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
    return areWholeMatches()
        ? Matches.read(positionFiles, settings, unused -> {})
            .flatMap(match -> Matches.rounds(match, settings))
        : stream(settings.imagePx());
  }

  /** As {@link #stream(HeatmapSettings)}, but refuses more positions than memory would hold. */
  public List<Round> list(HeatmapSettings settings) {
    List<Round> rounds = new ArrayList<>();
    AtomicLong held = new AtomicLong();
    stream(settings)
        .forEach(
            round -> {
              long positions = held.addAndGet(round.samples().size());
              if (areWholeMatches()
                  && (positions > MAX_HELD_POSITIONS || rounds.size() == MAX_ROUNDS)) {
                throw new BadInputException(
                    round.video()
                        + ": with this, the matches hold more than the limit of "
                        + MAX_HELD_POSITIONS
                        + " positions or "
                        + MAX_ROUNDS
                        + " players; give fewer");
              }
              rounds.add(round);
            });
    return rounds;
  }

  public boolean areWholeMatches() {
    return !positionFiles.isEmpty();
  }

  List<PositionFile> positionFiles() {
    return positionFiles;
  }

  /** A sentence for each folder of whole matches that holds other data too. */
  List<String> passedOver() {
    return passedOver;
  }

  /** The distinct images of the traces. Those that name none are taken to have that of 2018. */
  List<TraceImage> images() {
    return traces.keySet().stream()
        .map(trace -> image(topOf(folderOf(trace))).orElse(TraceImage.OF_2018))
        .distinct()
        .toList();
  }

  private Optional<TraceImage> image(Path folder) {
    return images.computeIfAbsent(folder, unused -> child(folder, INDEX).map(TraceImage::read));
  }

  private Stream<Round> read(ToDoubleFunction<Path> scaleOfFolder) {
    return traces.entrySet().stream()
        .map(
            trace -> {
              Listing listing = trace.getValue();
              return new Round(
                  name(trace.getKey()),
                  listing.video(),
                  listing.won(),
                  listing.groupSize(),
                  TraceFile.read(
                      trace.getKey(), scaleOfFolder.applyAsDouble(topOf(folderOf(trace.getKey())))),
                  listing.kills());
            });
  }

  public int count() {
    return traces.size();
  }

  /** Traces, in lower case, that a folder's overview lists but that are not there. */
  public List<String> missingTraces() {
    return List.copyOf(missing);
  }

  private void add(Path input) {
    if (Files.isDirectory(input)) {
      addFolder(input);
    } else if (!Files.exists(input)) {
      throw new BadInputException(input + ": no such file or folder");
    } else if (name(input).equalsIgnoreCase(OVERVIEW)) {
      addFolder(folderOf(input));
    } else {
      PositionFile.of(input)
          .ifPresentOrElse(this::addMatches, () -> addTrace(input, overviewFor(folderOf(input))));
    }
  }

  private void addFolder(Path input) {
    Path folder = child(input, TRACES).orElse(input);
    boolean ofVideos = name(folder).equalsIgnoreCase(TRACES) || child(folder, OVERVIEW).isPresent();
    if (!ofVideos && addFolderOfMatches(folder)) {
      return;
    }
    Map<String, Listing> overview = overviewFor(folder);
    Set<String> absent = new HashSet<>(overview.keySet());
    List<Path> files = list(folder).stream().filter(Rounds::isTrace).toList();
    if (files.isEmpty()) {
      throw new BadInputException(
          input
              + ": holds no rounds; expected .csv traces here or in "
              + TRACES
              + ", tables of positions, or telemetry");
    }
    for (Path file : files) {
      addTrace(file, overview);
      absent.remove(key(name(file)));
    }
    missing.addAll(absent);
  }

  /** False if the folder holds no whole match. */
  private boolean addFolderOfMatches(Path folder) {
    List<Path> data =
        list(folder).stream()
            .filter(file -> isData(file) && DATA.matcher(key(name(file))).matches())
            .toList();
    List<Path> others = new ArrayList<>();
    for (Path file : data) {
      PositionFile.of(file)
          .filter(PositionFile::beginsWell)
          .ifPresentOrElse(this::addMatches, () -> others.add(file));
    }
    if (others.size() == data.size()) {
      // A table that lacks a column gets the message of its own kind.
      List<Path> tables = data.stream().filter(Rounds::isTrace).toList();
      if (tables.isEmpty()
          || !tables.stream().allMatch(file -> PositionFile.of(file).isPresent())) {
        return false;
      }
      PositionFile.of(tables.get(0)).ifPresent(this::addMatches);
    } else if (!others.isEmpty()) {
      passedOver.add(
          folder
              + ": left out, since they hold neither a table of positions nor telemetry: "
              + others.stream().limit(10).map(Rounds::name).collect(Collectors.joining(", "))
              + (others.size() > 10 ? " and " + (others.size() - 10) + " more." : "."));
    }
    return true;
  }

  private void addMatches(PositionFile file) {
    if (isNew(file.path())) {
      positionFiles.add(file);
    }
  }

  private boolean isNew(Path file) {
    try {
      return realPaths.add(file.toRealPath());
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  private void addTrace(Path file, Map<String, Listing> overview) {
    if (isNew(file)) {
      traces.put(file, overview.getOrDefault(key(name(file)), UNLISTED));
    }
    if (traces.size() > MAX_ROUNDS) {
      throw new BadInputException(file + ": more than the limit of " + MAX_ROUNDS + " rounds");
    }
  }

  private Map<String, Listing> overviewFor(Path traceFolder) {
    return overviews.computeIfAbsent(
        topOf(traceFolder),
        folder -> child(folder, OVERVIEW).map(Rounds::readOverview).orElse(Map.of()));
  }

  private static Path topOf(Path traceFolder) {
    boolean nested = name(traceFolder.toAbsolutePath().normalize()).equalsIgnoreCase(TRACES);
    return nested ? traceFolder.resolve("..").normalize() : traceFolder;
  }

  private static Map<String, Listing> readOverview(Path file) {
    try (TableReader table = TableReader.open(file, "tracename")) {
      int trace = table.column("tracename");
      int video = table.column("video");
      int won = table.column("won");
      int groupSize = table.column("groupsize");
      int kills = table.column("kills");
      Map<String, Listing> listings = new HashMap<>();
      while (table.next()) {
        if (table.isEmpty(trace)) {
          continue;
        }
        Listing listing =
            new Listing(
                table.text(video),
                TraceFile.whole(table, won, 1),
                TraceFile.whole(table, groupSize, MAX_GROUP_SIZE),
                TraceFile.whole(table, kills, Integer.MAX_VALUE));
        Listing earlier = listings.put(key(table.text(trace)), listing);
        if (earlier != null && !earlier.equals(listing)) {
          throw table.error(
              trace, Names.quote(table.text(trace)) + " is listed above with other values");
        }
        if (listings.size() > MAX_ROUNDS) {
          throw table.error("more than the limit of " + MAX_ROUNDS + " rounds");
        }
      }
      return listings;
    }
  }

  private static boolean isTrace(Path file) {
    return key(name(file)).endsWith(".csv") && isData(file);
  }

  // Editors and archivers leave hidden and lock files beside the real ones.
  private static boolean isData(Path file) {
    String name = key(name(file));
    return !name.equals(OVERVIEW)
        && !name.startsWith(".")
        && !name.startsWith("~$")
        && !Files.isDirectory(file);
  }

  private static String key(String traceName) {
    int slash = Math.max(traceName.lastIndexOf('/'), traceName.lastIndexOf('\\'));
    return traceName.substring(slash + 1).toLowerCase(Locale.ROOT);
  }

  private static Optional<Path> child(Path folder, String name) {
    return list(folder).stream().filter(entry -> name(entry).equalsIgnoreCase(name)).findFirst();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted(Comparator.comparing(Rounds::name)).toList();
    } catch (IOException e) {
      throw BadInputException.cannotRead(folder, e);
    }
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of("."));
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
