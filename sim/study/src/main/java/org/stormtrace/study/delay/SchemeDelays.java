package org.stormtrace.study.delay;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.stormtrace.network.queue.Delays;

/** The delays of each measure under one scheme. */
public final class SchemeDelays implements Recorder {
  private final Map<DelayKind, Delays> byMeasure = new EnumMap<>(DelayKind.class);

  public SchemeDelays() {
    for (DelayKind measure : DelayKind.values()) {
      byMeasure.put(measure, new Delays());
    }
  }

  public Delays of(DelayKind measure) {
    return Objects.requireNonNull(byMeasure.get(measure));
  }

  @Override
  public void sent(DelayKind measure, int count) {
    of(measure).sent(count);
  }

  @Override
  public void arrived(DelayKind measure, int host, long fromPs, long toPs) {
    of(measure).arrived(toPs - fromPs);
  }

  public void add(SchemeDelays other) {
    byMeasure.forEach((measure, delays) -> delays.add(other.of(measure), 1));
  }
}
