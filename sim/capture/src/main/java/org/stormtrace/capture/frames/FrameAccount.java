package org.stormtrace.capture.frames;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What became of a file's frames: how many there were, and why some gave no packet. */
public final class FrameAccount {
  private static final int MAX_KINDS = 30;
  private static final int MAX_ADDRESS_PAIRS = 10_000;
  private static final String FURTHER_KINDS = "of further kinds";

  private final Map<String, Long> passedOver = new LinkedHashMap<>();
  private final Set<String> hiding = new HashSet<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<List<String>, Long> hiddenByAddresses = new HashMap<>();
  private long frames;

  public void countFrame() {
    frames++;
  }

  public void passOver(Skipped kind, long count) {
    boolean room = passedOver.size() < MAX_KINDS || passedOver.containsKey(kind.name());
    String name = room ? kind.name() : FURTHER_KINDS;
    passedOver.merge(name, count, Long::sum);
    if (kind.mayHidePackets()) {
      hiding.add(name);
    }
  }

  /** Notes the addresses of a frame that was passed over, and may be a flow's packet. */
  public void hideBetween(String from, String to) {
    List<String> pair = List.of(from, to);
    if (hiddenByAddresses.size() < MAX_ADDRESS_PAIRS || hiddenByAddresses.containsKey(pair)) {
      hiddenByAddresses.merge(pair, 1L, Long::sum);
    }
  }

  /** The frames of {@link #hideBetween}, both ways. */
  public long hiddenBetween(String one, String other) {
    return hiddenByAddresses.getOrDefault(List.of(one, other), 0L)
        + (one.equals(other) ? 0 : hiddenByAddresses.getOrDefault(List.of(other, one), 0L));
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

  /** As {@link #passedOver}, but only the kinds that may have held a game's packets. */
  public Map<String, Long> hiding() {
    Map<String, Long> kinds = new LinkedHashMap<>(passedOver());
    kinds.keySet().retainAll(hiding);
    return kinds;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
