package org.stormtrace.network.access;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.network.link.CapacityTrace;
import org.stormtrace.network.link.DelayTrace;

/** Reads and checks traces of capacity and of delay. */
public final class TraceFiles {
  public static final int MAX_BYTES = 256 << 20;
  static final int MAX_LINES = 20_000_000;
  static final int MAX_PERIOD_S = 24 * 86_400;
  private static final int MAX_DELAY_MS = 10_000;

  /** With deliveries any rarer, the times in a full queue could overflow. */
  private static final int MAX_MEAN_GAP_S = 30;

  /** By checksum. The points of a sweep name the same traces, which may be large. */
  private static final Map<String, WeakReference<Object>> IN_USE = new ConcurrentHashMap<>();

  private interface Parser<T> {
    T parse(Path file, NumberLines lines) throws IOException;
  }

  private TraceFiles() {}

  /** A file in Mahimahi's format. */
  static CapacityTrace capacity(Path file) {
    return read(file, CapacityTrace.class, TraceFiles::parseCapacity);
  }

  /** A file with a one-way delay in milliseconds on each line. */
  static DelayTrace delay(Path file) {
    return read(file, DelayTrace.class, TraceFiles::parseDelay);
  }

  private static <T> T read(Path file, Class<T> type, Parser<T> parser) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(
          file + ": is not a plain file, of which the result could keep a copy");
    }
    String key = type.getSimpleName() + Sha256.of(TextFiles.readBytes(file, MAX_BYTES));
    Object known = IN_USE.getOrDefault(key, new WeakReference<>(null)).get();
    if (known != null) {
      return type.cast(known);
    }
    try (NumberLines lines = new NumberLines(file)) {
      T trace = parser.parse(file, lines);
      IN_USE.put(key, new WeakReference<>(trace));
      return trace;
    } catch (IOException | UnsupportedCharsetException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private static CapacityTrace parseCapacity(Path file, NumberLines lines) throws IOException {
    IntStream.Builder timesMs = IntStream.builder();
    int lastMs = 0;
    while (lines.next()) {
      double timeMs = lines.number();
      if (timeMs < 0 || timeMs > 1000.0 * MAX_PERIOD_S || timeMs != (int) timeMs) {
        throw lines.error(
            lines.quoted()
                + " is not a time in whole milliseconds since the trace began, from 0 to the limit"
                + " of 24 days");
      }
      if (timeMs < lastMs) {
        throw lines.error(
            "%s comes after %s, so the trace is not sorted; its times must never decrease"
                .formatted(lines.quoted(), lastMs));
      }
      lastMs = (int) timeMs;
      timesMs.add(lastMs);
    }
    int[] linesMs = notEmpty(file, timesMs);
    if (lastMs == 0) {
      throw new BadInputException(
          file
              + ": the trace's period is 0; it repeats after its last time, which must be above 0");
    }
    if (lastMs > 1000L * MAX_MEAN_GAP_S * linesMs.length) {
      throw new BadInputException(
          "%s: has fewer than the limit of one delivery in %s s on average; its times must be in milliseconds"
              .formatted(file, MAX_MEAN_GAP_S));
    }
    return CapacityTrace.of(linesMs);
  }

  private static DelayTrace parseDelay(Path file, NumberLines lines) throws IOException {
    IntStream.Builder delaysUs = IntStream.builder();
    while (lines.next()) {
      double delayMs = lines.number();
      if (delayMs < 0 || delayMs > MAX_DELAY_MS) {
        throw lines.error(lines.quoted() + " is not a delay from 0 to " + MAX_DELAY_MS + " ms");
      }
      delaysUs.add((int) Math.round(delayMs * 1000));
    }
    return new DelayTrace(notEmpty(file, delaysUs));
  }

  private static int[] notEmpty(Path file, IntStream.Builder numbers) {
    int[] all = numbers.build().toArray();
    if (all.length == 0) {
      throw new BadInputException(
          file + ": the trace is empty; it needs a number of milliseconds on each line");
    }
    return all;
  }
}
