package org.stormtrace.extractor;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultLock;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.extractor.batch.FileScanner;
import org.stormtrace.extractor.batch.InputFile;
import org.stormtrace.extractor.batch.ResultTables;
import org.stormtrace.extractor.batch.Scan;
import org.stormtrace.extractor.batch.ScanCache;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.extractor.locate.Failure;
import org.stormtrace.extractor.locate.Locator;
import org.stormtrace.mapdata.rounds.Rounds;

/** Reads a batch of videos and screenshots into a folder of rounds. */
public final class Extraction {

  /** The last release that changed what a scan finds. Scans and rounds since then are resumed. */
  private static final String SCANNER_RELEASE = "0.2.0";

  /**
   * One file that was read.
   *
   * @param key a checksum of its content and of the settings
   * @param seconds those sampled; 1 for a screenshot
   * @param damage what was wrong with it, or empty
   * @param spanPx how many pixels of the map image its minimap spans; 0 if it was never placed
   * @param failure why it gave no round, or as a screenshot no position; null if it gave one
   */
  public record FileSummary(
      String name,
      String key,
      boolean video,
      int seconds,
      int positions,
      int rounds,
      List<Box> boxes,
      String damage,
      long spanPx,
      @Nullable Failure failure) {}

  /**
   * The content of {@code extract.json} below its header.
   *
   * @param widthM that of the map; null if the user has not given it
   * @param skipped the files that are no video or picture
   */
  public record Index(
      int mapWidthPx,
      String mapSha256,
      @Nullable Double widthM,
      int roundGapS,
      List<FileSummary> inputs,
      List<String> skipped,
      Map<String, String> files) {
    /** The text of the whole file. */
    public String text() {
      return IndexHeader.of(ResultKind.ROUNDS).text(Json.fields(this), files);
    }
  }

  private final ExtractSettings settings;
  private final Path out;
  private final Consumer<String> warnings;
  private final ScanCache cache;
  private final String mapSha256;

  private Extraction(ExtractSettings settings, Path out, Consumer<String> warnings) {
    this.settings = settings;
    this.out = out;
    this.warnings = warnings;
    this.cache = new ScanCache(out);
    this.mapSha256 = Sha256.of(settings.mapImage());
  }

  /** A file that cannot be read is named in a warning; if none can, the batch is refused. */
  public static Index run(
      List<Path> inputs,
      ExtractSettings settings,
      Path out,
      boolean force,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    OutputFolder.checkFree(out, ResultKind.ROUNDS, true);
    try (StillFrame map = StillFrame.read(settings.mapImage());
        ResultLock held =
            ResultLock.ofFolder(out, () -> warnings.accept(ResultLock.waitingFor(out)))) {
      Extraction extraction = new Extraction(settings, out, warnings);
      Map<String, InputFile> batch =
          extraction.byKey(InputFile.find(inputs, settings.mapImage(), out));
      if (batch.isEmpty()) {
        throw new BadInputException(inputs.get(0) + ": holds no video or screenshot");
      }
      boolean resumes = !force && extraction.onlyAdds(batch.keySet());
      boolean replace = force || resumes;
      OutputFolder.checkFree(out, ResultKind.ROUNDS, replace);
      List<String> skipped = extraction.scanAll(batch, map, progress);
      return extraction.write(batch, skipped, map, replace, extraction.widthM(resumes));
    }
  }

  private Map<String, InputFile> byKey(List<InputFile> inputs) {
    Map<String, InputFile> batch = new LinkedHashMap<>();
    for (InputFile input : inputs) {
      // Screenshots keep a row each, even when they are the same.
      String content = input.fingerprint() + (input.isImage() ? input.name() : "");
      List<?> identity =
          Arrays.asList(
              SCANNER_RELEASE, mapSha256, settings.box(), settings.spanPx().orElse(0), content);
      String key = Sha256.of(Json.compact(identity).getBytes(StandardCharsets.UTF_8));
      InputFile same = batch.putIfAbsent(key, input);
      if (same != null) {
        warnings.accept(input.file() + ": is a copy of " + same.file() + ", and is left out");
      }
    }
    return batch;
  }

  /** Whether the folder holds unedited results that this batch would all make again. */
  private boolean onlyAdds(Set<String> keys) {
    Path file = out.resolve(Rounds.INDEX);
    if (!ResultStore.has(out, ResultKind.ROUNDS)) {
      return false;
    }
    Node index = Documents.readIndex(file);
    return !IndexChecksum.differs(index)
        && Binder.readInt(index.get("round_gap_s")) == settings.roundGapS()
        && index.get("inputs").items().stream()
            .allMatch(input -> keys.contains(input.get("key").text()))
        && index.get("files").entries().entrySet().stream()
            .allMatch(
                entry -> {
                  Path listed = ResultStore.listedFile(file, entry.getKey());
                  return Files.isRegularFile(listed)
                      && Sha256.of(listed).equals(entry.getValue().text());
                });
  }

  /** Scans into the cache. Removes unreadable files from the batch, and returns their names. */
  private List<String> scanAll(
      Map<String, InputFile> batch, ScreenImage map, DoubleConsumer progress) {
    Map<String, InputFile> due = new LinkedHashMap<>(batch);
    due.keySet().removeIf(key -> cache.get(key).isPresent());
    if (due.size() < batch.size()) {
      warnings.accept(
          "resuming: %s of %s files were read before"
              .formatted(batch.size() - due.size(), batch.size()));
    }
    double totalBytes =
        1.0 + due.values().stream().mapToDouble(input -> (double) input.bytes()).sum();
    List<String> skipped = new ArrayList<>();
    try (Locator locator = locator(map)) {
      long doneBytes = 0;
      for (Map.Entry<String, InputFile> entry : due.entrySet()) {
        InputFile input = entry.getValue();
        double before = (double) doneBytes;
        doneBytes += input.bytes();
        Scan scan;
        try {
          scan =
              FileScanner.scan(
                  input,
                  locator,
                  settings.box(),
                  share -> progress.accept((before + share * (double) input.bytes()) / totalBytes));
        } catch (BadInputException unreadable) {
          batch.remove(entry.getKey());
          if (batch.isEmpty()) {
            throw unreadable;
          }
          warnings.accept(unreadable.getMessage() + "; it is left out");
          skipped.add(input.name());
          continue;
        }
        cache.put(entry.getKey(), scan);
        progress.accept((double) doneBytes / totalBytes);
      }
    }
    return skipped;
  }

  private Locator locator(ScreenImage map) {
    try {
      return new Locator(map, settings.spanPx());
    } catch (BadInputException e) {
      throw new BadInputException(settings.mapImage() + ": " + e.getMessage(), e);
    }
  }

  /** A run that resumes or adds videos keeps the width that was given for the same map image. */
  private @Nullable Double widthM(boolean resumes) {
    if (settings.widthM().isPresent()) {
      return settings.widthM().getAsDouble();
    }
    return resumes
        ? Documents.readIndex(out.resolve(Rounds.INDEX))
            .find("width_m")
            .filter(width -> !width.isNull())
            .map(width -> width.as(Numbers::parse).doubleValue())
            .orElse(null)
        : null;
  }

  private Index write(
      Map<String, InputFile> batch,
      List<String> skipped,
      ScreenImage map,
      boolean replace,
      @Nullable Double widthM) {
    try (OutputFolder folder = OutputFolder.open(out, ResultKind.ROUNDS, replace)) {
      ResultTables tables = new ResultTables(folder, map, settings.roundGapS());
      List<FileSummary> reads = new ArrayList<>();
      batch.forEach((key, input) -> reads.add(add(tables, key, input)));
      tables.finish();
      Index index =
          new Index(
              map.width(),
              mapSha256,
              widthM,
              settings.roundGapS(),
              reads,
              skipped,
              folder.checksums());
      folder.commit(index.text());
      cache.keepOnly(batch.keySet());
      return index;
    }
  }

  private FileSummary add(ResultTables tables, String key, InputFile input) {
    Scan scan = cache.get(key).orElse(null);
    if (scan == null) {
      throw new BadInputException(out + ": its working files vanished; is another run using it?");
    }
    int rounds = tables.add(input, scan);
    if (!scan.damage().isEmpty()) {
      warnings.accept(
          "%s: %s; kept the %s s that could be read"
              .formatted(input.file(), scan.damage(), scan.seconds()));
    }
    return new FileSummary(
        input.name(),
        key,
        !input.isImage(),
        scan.seconds(),
        scan.readings().size(),
        rounds,
        scan.boxes(),
        scan.damage(),
        Math.round(scan.spanPx()),
        input.isImage() || rounds > 0 ? scan.failure() : scan.whyNoRound());
  }
}
