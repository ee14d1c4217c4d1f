package org.stormtrace.base.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Node;

/**
 * The kinds of result. A folder holds at most one result.
 *
 * <p>A constant here is all that locking, replacing, finding and verifying need to know of a kind.
 */
public enum ResultKind {
  BUNDLE(
      "bundle",
      "manifest.json",
      null,
      2,
      "map/",
      "eliminations.csv",
      "movement.csv",
      "players.csv",
      "storm.csv"),
  BACKGROUND_RUN("background run", "manifest.json", null, 1, null),
  STUDY(
      "study",
      "study.json",
      "study",
      4,
      "topology/",
      "study.csv",
      "load.csv",
      "links.csv",
      "groups.csv"),
  // Users have tables named summary.csv too, so the campaign's lock must also be there.
  CAMPAIGN("campaign", "campaign.json", "campaign", 4, "inputs/", "summary.csv", ResultLock.NAME),
  FLEET("fleet", "fleet.json", "fleet", 2, "inputs/", "load.csv", "matches.csv"),
  LIVE_RUN(
      "live run",
      "live.json",
      "live",
      1,
      null,
      "deliveries.parquet",
      "latency.csv",
      "experience.csv"),
  // Recorded rounds are valid without an index.
  ROUNDS("folder of rounds", "extract.json", "rounds", 1, null),
  MAP_PACK(
      "map pack",
      "map.json",
      null,
      1,
      null,
      "island.geojson",
      "heat.csv",
      "points-of-interest.geojson");

  /** Where an unfinished campaign keeps its rows. Its index does not list this file. */
  public static final String CAMPAIGN_JOURNAL = "progress.log";

  private final String noun;
  private final String indexName;
  private final @Nullable String tag;
  private final int newestVersion;
  private final @Nullable String copiesFolder;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> tables;

  /**
   * @param tag the value of the index's key {@code kind}, if it has that key
   * @param copiesFolder where the result keeps its copies of the user's input files
   * @param tables files by which a folder is recognised that has lost its index
   */
  ResultKind(
      String noun,
      String indexName,
      @Nullable String tag,
      int newestVersion,
      @Nullable String copiesFolder,
      String... tables) {
    this.noun = noun;
    this.indexName = indexName;
    this.tag = tag;
    this.newestVersion = newestVersion;
    this.copiesFolder = copiesFolder;
    this.tables = List.of(tables);
  }

  /** The names of all kinds' indexes, each once. */
  public static List<String> indexNames() {
    return Stream.of(values()).map(ResultKind::indexName).distinct().toList();
  }

  /** Whether a path ends in the name of an index. */
  public static boolean isIndex(Path file) {
    return indexNames().contains(String.valueOf(file.getFileName()));
  }

  /** The kind of an index that has one of the {@link #indexNames}. */
  public static ResultKind of(Path index, Node content) {
    ResultKind named =
        Stream.of(values())
            .filter(kind -> index.endsWith(kind.indexName))
            .findFirst()
            .orElseThrow();
    return named == BUNDLE && content.find("recipe").isPresent() ? BACKGROUND_RUN : named;
  }

  /** Whether a folder has the name of a match's bundle. */
  public static boolean isMatchFolder(Path folder) {
    return String.valueOf(folder.getFileName()).matches("match-\\d{6}");
  }

  /** What a message calls a result of this kind. */
  public String noun() {
    return noun;
  }

  public String indexName() {
    return indexName;
  }

  /** The format version in which new results are written. A later version is refused. */
  public int newestVersion() {
    return newestVersion;
  }

  Optional<String> tag() {
    return Optional.ofNullable(tag);
  }

  /** Whether a document's key {@code kind} names this kind, whatever its file is called. */
  public boolean isNamedIn(Node document) {
    return tag != null && Ownership.says(document, "kind", tag);
  }

  public Path indexIn(Path folder) {
    return folder.resolve(indexName);
  }

  /** The folder of the copies of input files, with a final slash. */
  public String copiesFolder() {
    return Objects.requireNonNull(copiesFolder, noun);
  }

  Optional<Path> copiesIn(Path folder) {
    return Optional.ofNullable(copiesFolder).map(folder::resolve);
  }

  /** Whether a name in an index is that of a copy of an input file. */
  public boolean isCopy(String name) {
    return copiesFolder != null && name.startsWith(copiesFolder);
  }

  /** Whether a folder has this kind's tables but no index, as after a copy that was cut short. */
  public boolean lostIndex(Path folder) {
    if (tables.isEmpty() || Files.exists(indexIn(folder))) {
      return false;
    }
    Stream<Path> files = tables.stream().map(folder::resolve);
    return this == BUNDLE
        ? isMatchFolder(folder) && files.anyMatch(Files::exists)
        : files.allMatch(Files::exists);
  }

  /** The files that a result of this kind may have although its index does not list them. */
  List<String> workingFiles() {
    return this == CAMPAIGN ? List.of(CAMPAIGN_JOURNAL, "summary.csv") : List.of();
  }
}
