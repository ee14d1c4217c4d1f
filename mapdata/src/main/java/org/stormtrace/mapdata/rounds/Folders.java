package org.stormtrace.mapdata.rounds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;

/** Looks into folders in which the letter case of names does not count. */
final class Folders {
  private Folders() {}

  /** A file's name in lower case, without any folder that a table gives with it. */
  static String key(String traceName) {
    int slash = Math.max(traceName.lastIndexOf('/'), traceName.lastIndexOf('\\'));
    return traceName.substring(slash + 1).toLowerCase(Locale.ROOT);
  }

  static Optional<Path> child(Path folder, String name) {
    return list(folder).stream().filter(entry -> name(entry).equalsIgnoreCase(name)).findFirst();
  }

  static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted(Comparator.comparing(Folders::name)).toList();
    } catch (IOException e) {
      throw BadInputException.cannotRead(folder, e);
    }
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of("."));
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
