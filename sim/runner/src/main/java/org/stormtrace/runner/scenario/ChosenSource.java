package org.stormtrace.runner.scenario;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.traffic.background.BackgroundSource;

/** A background source, with the name of the model that it came from. */
public record ChosenSource(String model, BackgroundSource source) {
  /** A model from a file, which a manifest holds whole. */
  public static final String FITTED = "fitted";

  /** A library user's own source, which no file can bring back. */
  public static final String CUSTOM = "custom";

  /** The form that a manifest holds and {@link BackgroundModels} reads. */
  public Map<String, @Nullable Object> resolved() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("model", model);
    keys.putAll(Json.fields(model.equals(CUSTOM) ? source.service() : (Record) source));
    return keys;
  }
}
