package org.stormtrace.experiment.fleet.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.traffic.Direction;

/**
 * Chooses the stretches of a fleet's time in which its frames are followed.
 *
 * @param frames the fleet's number of frames in this direction, by second
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Windows(Direction direction, long[] frames, Starts starts) {
  private static final long SECOND_US = 1_000_000;

  /** About a second's work, unless that would make too many or too short ones. */
  private static final long SLICE_FRAMES = 30_000_000;

  private static final int MAX_SLICES = 1000;
  private static final int MIN_SLICE_S = 10;
  private static final int MAX_SLICE_S = 3600;
  private static final int MIN_SAMPLES = 64;
  private static final int MAX_SAMPLES = 1000;

  /** Samples are parts of a second that divide it into whole microseconds. */
  private static final int[] PARTS = {1, 2, 4, 5, 8, 10, 16, 20, 25, 40, 50};

  /** A match's last frames come a little after its end. */
  private static final long AFTER_END_US = SECOND_US;

  /**
   * All of the time, in slices that can be followed side by side. Each warms up for a tenth more.
   */
  List<Window> whole() {
    long sliceFrames = Math.max(SLICE_FRAMES, LongStream.of(frames).sum() / MAX_SLICES);
    List<Window> slices = new ArrayList<>();
    for (int fromS = 0; fromS < frames.length; ) {
      int toS = fromS;
      long count = 0;
      while (toS < Math.min(frames.length, fromS + MAX_SLICE_S)
          && (count < sliceFrames || toS < fromS + MIN_SLICE_S)) {
        count += frames[toS++];
      }
      long lengthUs = (toS - fromS) * SECOND_US;
      long warmUpUs = Math.max(SECOND_US, lengthUs / 10);
      slices.add(window(fromS * SECOND_US, lengthUs, warmUpUs, 1, (double) count / (toS - fromS)));
      fromS = toS;
    }
    return slices;
  }

  /**
   * About so many frames, with the warm-ups. The seconds are ranked by their bytes and cut into
   * groups, and the middle second of each stands for its group. Long delays come at the peaks, so
   * the groups are smallest there.
   */
  List<Window> sample(long[] bytes, long budgetFrames) {
    int[] ranked =
        IntStream.range(0, bytes.length)
            .boxed()
            .sorted(Comparator.comparingLong(second -> -bytes[second]))
            .mapToInt(Integer::intValue)
            .toArray();
    double affordableS = (double) budgetFrames / 2 / (double) Math.max(1, frames[ranked[0]]);
    int groups =
        (int) Math.min(ranked.length, Math.max(MIN_SAMPLES, Math.min(MAX_SAMPLES, affordableS)));
    int parts =
        IntStream.of(PARTS)
            .filter(each -> each * affordableS >= groups)
            .min()
            .orElse(PARTS[PARTS.length - 1]);
    long lengthUs = SECOND_US / parts;
    List<Window> samples = new ArrayList<>();
    for (int group = 1, from = 0; group <= groups; group++) {
      double share = (double) group / groups;
      int to = group + (int) Math.round((ranked.length - groups) * share * share * share);
      int second = ranked[(from + to) / 2];
      // The part moves round the second, so that none of it is left out.
      long fromUs = second * SECOND_US + group % parts * lengthUs;
      samples.add(
          window(fromUs, lengthUs, lengthUs, (long) (to - from) * parts, (double) frames[second]));
      from = to;
    }
    return samples;
  }

  private Window window(long fromUs, long lengthUs, long warmUpUs, long weight, double framesPerS) {
    long warmFromUs = fromUs - warmUpUs;
    long toUs = fromUs + lengthUs;
    Starts running = starts.during(warmFromUs - AFTER_END_US, toUs);
    return new Window(direction, warmFromUs, fromUs, toUs, weight, framesPerS, running);
  }
}
