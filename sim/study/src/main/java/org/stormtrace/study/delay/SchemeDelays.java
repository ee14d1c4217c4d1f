package org.stormtrace.study.delay;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.stormtrace.study.queue.Delays;

/** The delays of each measure under one scheme. */
public final class SchemeDelays implements Recorder {
  private final Map<Measure, Delays> byMeasure = new EnumMap<>(Measure.class);

  public SchemeDelays() {
    for (Measure measure : Measure.values()) {
      byMeasure.put(measure, new Delays());
    }
  }

  public Delays of(Measure measure) {
    return Objects.requireNonNull(byMeasure.get(measure));
  }

  @Override
  public void sent(Measure measure, int count) {
    of(measure).sent(count);
  }

  @Override
  public void arrived(Measure measure, int host, long fromPs, long toPs) {
    of(measure).arrived(toPs - fromPs);
  }

  public void add(SchemeDelays other) {
    byMeasure.forEach((measure, delays) -> delays.add(other.of(measure), 1));
  }
}
