package org.stormtrace.runner.scenario;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

/**
 * The fitted halves of a model. Where one is absent, the scenario's settings for the paper's model
 * apply.
 */
public record Model(@Nullable MeasuredMovement movement, @Nullable MeasuredTraffic traffic) {
  public static final String KIND = "battle-royale-model";
  static final String PAPER_NAME = "paper";
  static final String MEASURED_NAME = "measured";
  static final Model PAPER = new Model(null, null);

  /** Read on first use. */
  private static final class BuiltIn {
    static final Model MEASURED =
        new Model(
            resource("measured-movement.json").movement(),
            resource("measured-traffic.json").traffic());

    private static Model resource(String name) {
      return ModelFormat.read(name, Documents.parse(name, Resources.text(Model.class, name)));
    }
  }

  /**
   * Reads {@code paper}, {@code measured}, or a file's name, which is relative to the file that
   * holds the setting, if any.
   */
  public static Model named(Node setting, @Nullable Path file) {
    String typed = setting.text().strip();
    if (isBuiltIn(typed)) {
      return typed.equalsIgnoreCase(PAPER_NAME) ? PAPER : BuiltIn.MEASURED;
    }
    Path path = ScenarioLoader.resolve(setting, typed, file);
    if (!Files.exists(path)) {
      throw setting.error(
          typed.matches("[\\w -]*")
              ? Names.unknown("model", typed, List.of(PAPER_NAME, MEASURED_NAME))
                  + ", or a file from 'fit'"
              : "there is no model file at " + path);
    }
    return read(path);
  }

  public static boolean isBuiltIn(String name) {
    return name.strip().equalsIgnoreCase(PAPER_NAME)
        || name.strip().equalsIgnoreCase(MEASURED_NAME);
  }

  public static Model read(Path file) {
    return ModelFormat.read(file, Documents.read(file));
  }

  static Model measured() {
    return BuiltIn.MEASURED;
  }

  /** This model, with the halves that {@code other} has in place of its own. */
  public Model with(Model other) {
    return new Model(
        other.movement == null ? movement : other.movement,
        other.traffic == null ? traffic : other.traffic);
  }

  WorldModel world() {
    return movement == null ? new PaperWorld() : new MeasuredWorld(movement);
  }

  TrafficModel trafficModel(TrafficSettings settings) {
    return traffic == null ? new PaperTraffic(settings) : new FittedTraffic(traffic, settings);
  }

  /** The model as a file. */
  public String text() {
    return ModelFormat.text(this);
  }

  /**
   * The name in a manifest. It goes by content, so that a match is the same bytes however its model
   * was given.
   */
  String storedName() {
    return equals(PAPER) ? PAPER_NAME : equals(BuiltIn.MEASURED) ? MEASURED_NAME : Bundles.MODEL;
  }

  /** What a bundle must carry to be made again. */
  Map<String, byte[]> storedFiles() {
    return storedName().equals(Bundles.MODEL)
        ? Map.of(Bundles.MODEL, text().getBytes(StandardCharsets.UTF_8))
        : Map.of();
  }
}
