package org.stormtrace.runner.scenario;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.WorldModel;
import org.stormtrace.world.storm.StormSettings;

/**
 * The fitted halves of a model. Where one is absent, the scenario's settings for the paper's model
 * apply.
 */
public record Model(@Nullable MeasuredMovement movement, @Nullable MeasuredTraffic traffic) {
  public static final String KIND = "battle-royale-model";
  static final String PAPER_NAME = "paper";
  public static final String MEASURED_NAME = "measured";

  /** The model that went by the name {@code measured} in the results of format version 1. */
  static final String MEASURED_1_NAME = "measured-1";

  /** The model that went by that name in the later results of release 0.1.0. */
  static final String MEASURED_2_NAME = "measured-2";

  private static final List<String> NAMES =
      List.of(PAPER_NAME, MEASURED_NAME, MEASURED_1_NAME, MEASURED_2_NAME);

  static final Model PAPER = new Model(null, null);

  /** The built-in models by name, each read on first use. */
  private static final Map<String, Model> BUILT_IN =
      new ConcurrentHashMap<>(Map.of(PAPER_NAME, PAPER));

  /**
   * Reads a built-in model's name, or a file's name, which is relative to the file that holds the
   * setting, if any.
   */
  public static Model named(Node setting, @Nullable Path file) {
    String typed = setting.text().strip();
    if (isBuiltIn(typed)) {
      return builtIn(typed.toLowerCase(Locale.ROOT));
    }
    Path path = ScenarioLoader.resolve(setting, typed, file);
    if (!Files.exists(path)) {
      throw setting.error(
          typed.matches("[\\w -]*")
              ? Names.unknown("model", typed, NAMES) + ", or a file from 'fit'"
              : "there is no model file at " + path);
    }
    return read(path);
  }

  public static boolean isBuiltIn(String name) {
    return NAMES.contains(name.strip().toLowerCase(Locale.ROOT));
  }

  private static Model builtIn(String name) {
    return BUILT_IN.computeIfAbsent(
        name, unused -> resource(name + "-movement.json").with(resource(name + "-traffic.json")));
  }

  private static Model resource(String name) {
    return parse(name, Resources.text(Model.class, name));
  }

  public static Model read(Path file) {
    return ModelFormat.read(file, Documents.read(file));
  }

  /** Reads the content of a file that was stored under {@code name}. */
  public static Model parse(String name, String text) {
    return ModelFormat.read(name, Documents.parse(name, text));
  }

  public static Model measured() {
    return builtIn(MEASURED_NAME);
  }

  /** This model, with the halves that {@code other} has in place of its own. */
  public Model with(Model other) {
    return new Model(
        other.movement == null ? movement : other.movement,
        other.traffic == null ? traffic : other.traffic);
  }

  /** Empty unless the model was fitted to whole matches, and so has a storm of its own. */
  public Optional<StormSettings> storm() {
    return movement == null ? Optional.empty() : movement.storm();
  }

  WorldModel world() {
    return movement == null ? new PaperWorld() : new MeasuredWorld(movement);
  }

  TrafficModel trafficModel(TrafficSettings settings) {
    return traffic == null ? new PaperTraffic(settings) : new FittedTraffic(traffic, settings);
  }

  /** The tick rate of {@link #trafficModel}. The paper's server sends one packet a tick. */
  double tickHz(TrafficSettings settings) {
    double ownHz =
        traffic == null ? settings.downPacketsPerS().mean() : 1e6 / traffic.down().tickUs();
    return settings.tickHz().orElse(ownHz);
  }

  /** The model as a file. */
  public String text() {
    return ModelFormat.text(this);
  }

  /**
   * The name in a manifest. It goes by content, so that a match is the same bytes however its model
   * was given.
   */
  public String storedName() {
    return NAMES.stream().filter(name -> equals(builtIn(name))).findFirst().orElse(Bundles.MODEL);
  }

  /** What a bundle must carry to be made again. */
  Map<String, byte[]> storedFiles() {
    return storedName().equals(Bundles.MODEL)
        ? Map.of(Bundles.MODEL, text().getBytes(StandardCharsets.UTF_8))
        : Map.of();
  }
}
