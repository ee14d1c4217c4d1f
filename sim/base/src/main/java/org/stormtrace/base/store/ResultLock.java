package org.stormtrace.base.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;

/**
 * The right to change one stored result, held by one thread of one process. A holder may take it
 * again. The system lets go when the process ends, however it ends.
 */
public final class ResultLock implements AutoCloseable {
  static final String NAME = ".lock";
  private static final int POLL_MS = 20;
  private static final ResultLock NOTHING = new ResultLock(Path.of(""), null);

  // The system's locks belong to a whole process, which loses one by closing any channel to its
  // file. So threads take turns here before they open it.
  private static final Map<Path, Thread> HOLDERS = new ConcurrentHashMap<>();

  private final Path file;
  private final @Nullable FileChannel channel;

  private ResultLock(Path file, @Nullable FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /**
   * Locks a folder. One that does not exist has nothing to guard.
   *
   * @param whenBusy runs once before any waiting, and may throw instead
   */
  public static ResultLock ofFolder(Path folder, Runnable whenBusy) {
    return Files.isDirectory(folder) ? take(folder, NAME, whenBusy) : NOTHING;
  }

  /** As {@link #ofFolder}, but makes the folder. */
  public static ResultLock ofWorkingFolder(Path folder, Runnable whenBusy) {
    return take(folder, NAME, whenBusy);
  }

  /** Locks a single file, which need not exist yet. Waits for any other holder. */
  public static ResultLock ofFile(Path file) {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    String name = "." + ResultStore.safeName(String.valueOf(file.getFileName())) + NAME;
    return take(folder, name, () -> {});
  }

  /** What to tell a user whose run waits. */
  public static String waitingFor(Path result) {
    return "waiting for another run that is changing " + result;
  }

  private static ResultLock take(Path folder, String name, Runnable whenBusy) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path file = folder.toRealPath().resolve(name);
      if (Thread.currentThread().equals(HOLDERS.get(file))) {
        return NOTHING;
      }
      FileChannel channel = tryLock(file);
      if (channel == null) {
        whenBusy.run();
      }
      while (channel == null) {
        Thread.sleep(POLL_MS);
        channel = tryLock(file);
      }
      return new ResultLock(file, channel);
    } catch (IOException e) {
      throw BadInputException.cannotWrite(folder, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static @Nullable FileChannel tryLock(Path file) throws IOException {
    if (HOLDERS.putIfAbsent(file, Thread.currentThread()) != null) {
      return null;
    }
    FileChannel channel = null;
    boolean isHeld = false;
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      isHeld = channel.tryLock() != null && !wasDeleted(file, channel);
      return isHeld ? channel : null;
    } finally {
      if (!isHeld) {
        letGo(file, channel);
      }
    }
  }

  /** A holder marks the file once it has deleted it, for those who had opened it just before. */
  private static boolean wasDeleted(Path file, FileChannel channel) throws IOException {
    return channel.size() != file.toFile().length();
  }

  private static void letGo(Path file, @Nullable FileChannel channel) throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      HOLDERS.remove(file);
    }
  }

  @Override
  public void close() {
    if (channel == null) {
      return;
    }
    try {
      try {
        // A campaign keeps the empty file, by which it is recognised if it loses its index.
        boolean stays =
            file.endsWith(NAME)
                && Files.exists(file.resolveSibling(ResultKind.CAMPAIGN.indexName()));
        if (!stays && Files.deleteIfExists(file)) {
          channel.write(ByteBuffer.allocate(1), channel.size());
        }
      } finally {
        letGo(file, channel);
      }
    } catch (IOException e) {
      throw BadInputException.cannotWrite(file, e);
    }
  }
}
