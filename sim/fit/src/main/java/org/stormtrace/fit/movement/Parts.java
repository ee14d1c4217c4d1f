package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.stormtrace.world.measured.Source;

/** Takes each part of a model from its fit or else from the base, and notes which. */
final class Parts {
  /** A part's value, and the data that it rests on. */
  record Fitted<T>(T value, String from) {}

  private final String baseName;
  private final List<Source> sources = new ArrayList<>();

  Parts(String baseName) {
    this.baseName = baseName;
  }

  /** The fit throws {@link TooLittleData} to leave the part as it is. */
  <T> T choose(String key, T kept, Supplier<Fitted<T>> fit) {
    try {
      Fitted<T> fitted = fit.get();
      sources.add(Source.fitted(key, fitted.from()));
      return fitted.value();
    } catch (TooLittleData e) {
      sources.add(Source.kept(key, baseName + ": " + e.lack()));
      return kept;
    }
  }

  boolean isFitted(String key) {
    return sources.stream().anyMatch(source -> source.fitted() && source.key().equals(key));
  }

  String baseName() {
    return baseName;
  }

  List<Source> sources() {
    return List.copyOf(sources);
  }
}
