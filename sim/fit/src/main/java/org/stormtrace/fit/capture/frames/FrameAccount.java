package org.stormtrace.fit.capture.frames;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of a file's frames: how many there were, and why some gave no packet. */
public final class FrameAccount {
  private static final int MAX_KINDS = 30;
  private static final String FURTHER_KINDS = "of further kinds";

  private final Map<String, Long> passedOver = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private long frames;
  private boolean mayHidePackets;

  public void countFrame() {
    frames++;
  }

  public void passOver(Skipped kind, long count) {
    boolean room = passedOver.size() < MAX_KINDS || passedOver.containsKey(kind.name());
    passedOver.merge(room ? kind.name() : FURTHER_KINDS, count, Long::sum);
    mayHidePackets |= kind.mayHidePackets();
  }

  /** {@code warning} is to follow the file's name. */
  public void warn(String warning) {
    warnings.add(warning);
  }

  public long frames() {
    return frames;
  }

  /** The counts by kind, largest first. */
  public Map<String, Long> passedOver() {
    Map<String, Long> sorted = new LinkedHashMap<>();
    passedOver.entrySet().stream()
        .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
        .forEachOrdered(kind -> sorted.put(kind.getKey(), kind.getValue()));
    return Collections.unmodifiableMap(sorted);
  }

  /** Whether some of the frames passed over may have held UDP or TCP. */
  public boolean mayHidePackets() {
    return mayHidePackets;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
