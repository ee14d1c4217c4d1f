package org.stormtrace.mapdata.rounds;

import static org.stormtrace.mapdata.rounds.Folders.child;
import static org.stormtrace.mapdata.rounds.Folders.folderOf;
import static org.stormtrace.mapdata.rounds.Folders.key;
import static org.stormtrace.mapdata.rounds.Folders.list;
import static org.stormtrace.mapdata.rounds.Folders.name;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.mapdata.positions.PositionFile;

/** Finds the traces and the files of whole matches in what a user names. */
final class RoundFiles {
  private static final String OVERVIEW = "game_overview.csv";
  private static final String TRACES = "movement_traces";
  private static final Pattern DATA = Pattern.compile(".*\\.(csv|tsv|json|jsonl|gz)");

  final Map<Path, Listing> traces = new LinkedHashMap<>();
  final SortedSet<String> missing = new TreeSet<>();
  final List<PositionFile> positionFiles = new ArrayList<>();
  final List<String> passedOver = new ArrayList<>();

  private final Set<Path> realPaths = new HashSet<>();
  private final Map<Path, Map<String, Listing>> overviews = new HashMap<>();

  void add(Path input) {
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
    List<Path> files = list(folder).stream().filter(RoundFiles::isTrace).toList();
    if (files.isEmpty()) {
      throw new BadInputException(
          ("%s: holds no rounds; expected .csv traces here or in %s, tables of positions, or"
                  + " telemetry")
              .formatted(input, TRACES));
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
    List<String> others = new ArrayList<>();
    for (Path file : data) {
      PositionFile.of(file)
          .filter(PositionFile::beginsWell)
          .ifPresentOrElse(this::addMatches, () -> others.add(name(file)));
    }
    if (others.size() == data.size()) {
      // A table that lacks a column gets the message of its own kind.
      List<Path> tables = data.stream().filter(RoundFiles::isTrace).toList();
      if (tables.isEmpty()
          || !tables.stream().allMatch(file -> PositionFile.of(file).isPresent())) {
        return false;
      }
      PositionFile.of(tables.get(0)).ifPresent(this::addMatches);
    } else if (!others.isEmpty()) {
      passedOver.add(
          "%s: left out, since they hold neither a table of positions nor telemetry: %s."
              .formatted(folder, Names.firstFew(others)));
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
      traces.put(file, overview.getOrDefault(key(name(file)), Listing.UNLISTED));
    }
    if (traces.size() > Rounds.MAX_ROUNDS) {
      throw new BadInputException(
          file + ": more than the limit of " + Rounds.MAX_ROUNDS + " rounds");
    }
  }

  private Map<String, Listing> overviewFor(Path traceFolder) {
    return overviews.computeIfAbsent(
        topOf(traceFolder),
        folder -> child(folder, OVERVIEW).map(Listing::readOverview).orElse(Map.of()));
  }

  /** The folder that holds the overview and the index of a folder of traces. */
  static Path topOf(Path traceFolder) {
    boolean nested = name(traceFolder.toAbsolutePath().normalize()).equalsIgnoreCase(TRACES);
    return nested ? traceFolder.resolve("..").normalize() : traceFolder;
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
}
