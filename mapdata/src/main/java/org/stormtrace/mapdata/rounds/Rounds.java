package org.stormtrace.mapdata.rounds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;

/** Real rounds on disk: trace files, and what {@code game_overview.csv} says about them. */
public final class Rounds {
  /** The file in which {@code extract} says how it made a folder of rounds. */
  public static final String INDEX = "extract.json";

  public static final int FORMAT_VERSION = 1;

  private static final String OVERVIEW = "game_overview.csv";
  private static final String TRACES = "movement_traces";
  private static final int MAX_ROUNDS = 100_000;
  private static final int MAX_GROUP_SIZE = 100;

  private record Listing(String video, int won, int groupSize, int kills) {}

  private static final Listing UNLISTED = new Listing("", Round.UNREAD, Round.UNREAD, Round.UNREAD);

  private final Map<Path, Listing> traces = new LinkedHashMap<>();
  private final Set<Path> realPaths = new HashSet<>();
  private final Map<Path, Map<String, Listing>> overviews = new HashMap<>();
  private final SortedSet<String> missing = new TreeSet<>();

  private final Map<Path, Double> imageWidths = new HashMap<>();

  private Rounds() {}

  /**
   * Finds rounds without yet reading their traces. Each input is a folder with {@code
   * movement_traces} in it, that folder's overview, a folder of trace files, or one trace file. A
   * file reached twice counts once.
   */
  public static Rounds find(List<Path> inputs) {
    if (inputs.isEmpty()) {
      throw new BadInputException("no rounds were given");
    }
    Rounds rounds = new Rounds();
    inputs.forEach(rounds::add);
    return rounds;
  }

  /** Reads the rounds one at a time: input by input, and within a folder by file name. */
  public Stream<Round> stream() {
    return read(folder -> 1);
  }

  /**
   * As {@link #stream()}, with what {@code extract} measured on a map image of another width scaled
   * to this one.
   */
  public Stream<Round> stream(double imagePx) {
    return read(
        folder ->
            imagePx
                / imageWidths.computeIfAbsent(
                    folder, unused -> imageWidthPx(folder).orElse(imagePx)));
  }

  private static Optional<Double> imageWidthPx(Path folder) {
    return child(folder, INDEX)
        .map(
            file -> {
              Node index = Documents.read(file);
              Product.checkFormatVersion(
                  file, Binder.readInt(index.get("format_version")), FORMAT_VERSION);
              int widthPx = Binder.readInt(index.get("map_width_px"));
              if (widthPx < 1) {
                throw index.get("map_width_px").error("must be at least 1");
              }
              return (double) widthPx;
            });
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
      addTrace(input, overviewFor(folderOf(input)));
    }
  }

  private void addFolder(Path input) {
    Path folder = child(input, TRACES).orElse(input);
    Map<String, Listing> overview = overviewFor(folder);
    Set<String> absent = new HashSet<>(overview.keySet());
    List<Path> files = list(folder).stream().filter(Rounds::isTrace).toList();
    if (files.isEmpty()) {
      throw new BadInputException(
          input + ": holds no rounds; expected .csv traces here or in " + TRACES);
    }
    for (Path file : files) {
      addTrace(file, overview);
      absent.remove(key(name(file)));
    }
    missing.addAll(absent);
  }

  private void addTrace(Path file, Map<String, Listing> overview) {
    try {
      if (realPaths.add(file.toRealPath())) {
        traces.put(file, overview.getOrDefault(key(name(file)), UNLISTED));
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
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

  // Editors and archivers leave hidden and lock files beside the real ones.
  private static boolean isTrace(Path file) {
    String name = key(name(file));
    return name.endsWith(".csv")
        && !name.equals(OVERVIEW)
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
