package org.stormtrace.extractor.batch;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.mapdata.rounds.Rounds;

/**
 * A file to read.
 *
 * @param name its path below the folder that was given, or its own name; unique in a batch
 */
public record InputFile(Path file, String name, long bytes) {
  static final int MAX_FILES = 100_000;
  private static final int MAX_DEPTH = 16;
  private static final int SAMPLES = 64;
  private static final int SAMPLE_BYTES = 1 << 16;

  /**
   * The files that some paths name, each once, without hidden ones, the map image and earlier
   * results.
   */
  public static List<InputFile> find(List<Path> paths, Path mapImage, Path out) {
    Map<Path, InputFile> inputs = new LinkedHashMap<>();
    Set<String> names = new HashSet<>();
    for (Path path : paths) {
      try {
        boolean folder = Files.isDirectory(path);
        List<Path> files = new ArrayList<>(folder ? List.of() : List.of(path));
        if (folder) {
          collect(path, out, 0, files);
        }
        for (Path file : files) {
          if (inputs.containsKey(file.toRealPath())
              || (folder && Files.isSameFile(file, mapImage))) {
            continue;
          }
          if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": is not an ordinary file");
          }
          String own =
              (folder ? path.relativize(file).toString() : String.valueOf(file.getFileName()))
                  .replace(File.separatorChar, '/');
          String name = own;
          for (int copy = 2; !names.add(name); copy++) {
            name = own + " (" + copy + ")";
          }
          inputs.put(file.toRealPath(), new InputFile(file, name, Files.size(file)));
        }
      } catch (IOException e) {
        throw BadInputException.cannotRead(path, e);
      }
      if (inputs.size() > MAX_FILES) {
        throw new BadInputException(path + ": more than the limit of " + MAX_FILES + " files");
      }
    }
    return List.copyOf(inputs.values());
  }

  private static void collect(Path folder, Path out, int depth, List<Path> files)
      throws IOException {
    if (depth > MAX_DEPTH) {
      throw new BadInputException(
          folder + ": folders are nested deeper than the limit of " + MAX_DEPTH);
    }
    if (Files.exists(out) && Files.isSameFile(folder, out)) {
      if (depth == 0) {
        throw new Refusal(
            out + ": is an input", "choose another %s, such as a folder inside it", Choice.OUTPUT);
      }
      return;
    }
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries =
          listing
              .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
              .limit(MAX_FILES + 1)
              .sorted(Comparator.comparing(Path::toString))
              .toList();
    }
    for (Path entry : entries) {
      if (Files.isRegularFile(entry)) {
        files.add(entry);
      } else if (files.size() <= MAX_FILES
          && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
          && !Files.exists(entry.resolve(Rounds.INDEX))) {
        collect(entry, out, depth + 1, files);
      }
    }
  }

  public boolean isImage() {
    return String.valueOf(file.getFileName()).matches("(?is).*\\.(png|jpe?g|webp|bmp)");
  }

  /**
   * A checksum of the size and of blocks all through the file, since streams are too large to read
   * twice.
   */
  public String fingerprint() {
    ByteArrayOutputStream seen = new ByteArrayOutputStream();
    try (FileChannel in = FileChannel.open(file)) {
      long stride = Math.max(SAMPLE_BYTES, (bytes - SAMPLE_BYTES) / SAMPLES);
      for (long at = 0; at < bytes; at += stride) {
        seen.writeBytes(Channels.newInputStream(in.position(at)).readNBytes(SAMPLE_BYTES));
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
    return bytes + "-" + Sha256.of(seen.toByteArray());
  }
}
