package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.traffic.Direction;

/**
 * A stretch of the fleet's time in which one direction's frames are followed. Those before {@code
 * fromUs} only bring the queue into its state.
 *
 * @param weight how many such stretches it stands for
 * @param framesPerS about how many come, which sets the size of a chunk
 * @param starts the matches that run in it
 */
record Window(
    Direction direction,
    long warmFromUs,
    long fromUs,
    long toUs,
    long weight,
    double framesPerS,
    Starts starts)
    implements Serializable {
  /** A chunk of this many fits a core's cache. */
  private static final int CHUNK_FRAMES = 1 << 16;

  /** A large fleet needs larger chunks, or it would spend its time going from match to match. */
  private static final int FRAMES_A_MATCH = 32;

  /** Takes the window's frames a chunk at a time. */
  interface Reader {
    void read(FrameChunk sorted, long lengthPs, boolean counts);
  }

  void stream(FrameSource pool, Reader reader, DoubleConsumer progress) {
    Map<Integer, FrameFile> files = new HashMap<>();
    int[] matches = starts.distinctMatches();
    // Each window begins elsewhere, so that the threads of a new machine make different matches.
    int first =
        matches.length == 0
            ? 0
            : Math.floorMod(new Seeds(fromUs).child(direction.name()).value(), matches.length);
    for (int at = 0; at < matches.length; at++) {
      int match = matches[(first + at) % matches.length];
      files.put(match, pool.frames(match, share -> progress.accept(0)).of(direction));
    }
    List<FrameFile.Cursor> cursors = new ArrayList<>();
    for (int at = 0; at < starts.count(); at++) {
      FrameFile file = Objects.requireNonNull(files.get(starts.match(at)));
      cursors.add(file.new Cursor(starts.timeUs(at), warmFromUs));
    }
    double chunkFrames = Math.max(CHUNK_FRAMES, (double) FRAMES_A_MATCH * cursors.size());
    long chunkUs = (long) Math.max(1, Math.min(1e6, 1e6 * chunkFrames / framesPerS));
    FrameChunk chunk = new FrameChunk();
    for (long startUs = warmFromUs; startUs < toUs; ) {
      long endUs = Math.min(startUs + chunkUs, startUs < fromUs ? fromUs : toUs);
      chunk.clear();
      for (FrameFile.Cursor cursor : cursors) {
        cursor.copyBefore(endUs, startUs, chunk);
      }
      chunk.sort();
      reader.read(chunk, (endUs - startUs) * Picoseconds.MICROSECOND, startUs >= fromUs);
      startUs = endUs;
      progress.accept((double) (endUs - warmFromUs) / (double) (toUs - warmFromUs));
    }
  }
}
