package org.stormtrace.base.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A hidden working folder that is deleted when it is closed, when the JVM stops, or at the next
 * run.
 */
final class Scratch implements AutoCloseable {
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  DeferredExit.awaitAll();
                  deleteAll();
                }));
  }

  private static final Map<Path, List<Path>> LEFTOVERS = new HashMap<>();
  // Folders that were made only to hold a working folder, and that go again if nothing is put
  // there.
  private static final Set<Path> MADE = new HashSet<>();
  private static boolean stopping;

  private final Path path;

  private Scratch(Path path) {
    this.path = path;
  }

  /**
   * Makes the folder inside {@code parent}, and clears those that killed runs left for {@code
   * name}.
   */
  static synchronized Scratch create(Path parent, String name) throws IOException {
    checkRunning();
    String prefix = "." + name + ".partial-";
    if (!Files.isDirectory(parent)) {
      for (Path above = parent;
          above != null && Files.notExists(above, LinkOption.NOFOLLOW_LINKS);
          above = above.getParent()) {
        MADE.add(above);
      }
      Files.createDirectories(parent);
    }
    leftovers(parent).stream().filter(entry -> isAbandoned(entry, prefix)).forEach(Scratch::delete);
    Path path = Files.createTempDirectory(parent, prefix + ProcessHandle.current().pid() + "-");
    OPEN.add(path);
    return new Scratch(path);
  }

  /** Loads this class, whose hook also waits for every {@link DeferredExit}. */
  static void watchForExit() {}

  /** A change of files. */
  interface Change {
    void run() throws IOException;
  }

  /** Runs a change that a stopping JVM must see either whole or not at all. */
  static synchronized void uninterrupted(Change change) throws IOException {
    checkRunning();
    change.run();
  }

  Path path() {
    return path;
  }

  @Override
  public void close() {
    // Two walks of one folder would trip over each other's deletions, and leave some of it.
    synchronized (Scratch.class) {
      discard(path);
      OPEN.remove(path);
    }
  }

  // Listed once, since listing a folder for each of its many matches would take quadratic time.
  private static List<Path> leftovers(Path parent) throws IOException {
    List<Path> found = LEFTOVERS.get(parent);
    if (found == null) {
      try (Stream<Path> entries = Files.list(parent)) {
        found = entries.filter(entry -> entry.getFileName().toString().startsWith(".")).toList();
      }
      LEFTOVERS.put(parent, found);
    }
    return found;
  }

  private static void checkRunning() throws IOException {
    if (stopping) {
      throw new IOException("interrupted");
    }
  }

  private static synchronized void deleteAll() {
    stopping = true;
    OPEN.forEach(Scratch::discard);
  }

  private static void discard(Path path) {
    delete(path);
    // delete() passes over a folder that holds anything.
    for (Path above = path.getParent();
        above != null && MADE.contains(above) && above.toFile().delete();
        above = above.getParent()) {
      MADE.remove(above);
    }
  }

  private static boolean isAbandoned(Path entry, String prefix) {
    String name = entry.getFileName().toString();
    if (!name.startsWith(prefix)) {
      return false;
    }
    Matcher owner = Pattern.compile("(\\d{1,18})-\\d+").matcher(name.substring(prefix.length()));
    return owner.matches() && ProcessHandle.of(Long.parseLong(owner.group(1))).isEmpty();
  }

  static void createParent(Path file) throws IOException {
    Path parent = file.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }

  static void delete(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      paths.sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      // What is left is hidden, and the next run for the same folder tries again.
    }
  }
}
