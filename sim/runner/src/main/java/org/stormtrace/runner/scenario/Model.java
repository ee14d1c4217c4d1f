package org.stormtrace.runner.scenario;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.background.shooter.ModelFile;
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
  private static final int FORMAT_VERSION = 1;

  private record Content(
      String product,
      int formatVersion,
      String kind,
      @Nullable MeasuredMovement movement,
      @Nullable MeasuredTraffic traffic) {}

  /** Read on first use. */
  private static final class BuiltIn {
    static final Model MEASURED =
        new Model(
            resource("measured-movement.json").movement(),
            resource("measured-traffic.json").traffic());

    private static Model resource(String name) {
      return of(name, Documents.parse(name, Resources.text(Model.class, name)));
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
    return of(file, Documents.read(file));
  }

  private static Model of(Object file, Node root) {
    String kind = root.find("kind").map(Node::text).orElse("").strip();
    if (!kind.equalsIgnoreCase(KIND)) {
      throw root.find("kind")
          .orElse(root)
          .error(
              "not a model from 'stormtrace fit movement' or 'fit traffic', whose kind is '"
                  + KIND
                  + "'"
                  + (kind.equals(ModelFile.KIND) ? "; this one is for --background" : ""));
    }
    Product.checkFormatVersion(file, Binder.readInt(root.get("format_version")), FORMAT_VERSION);
    Binder.checkKeys(root, Content.class.getRecordComponents());
    return new Model(
        half(root, "movement", MeasuredMovement.class),
        half(root, "traffic", MeasuredTraffic.class));
  }

  private static <R extends Record> @Nullable R half(Node root, String key, Class<R> type) {
    return root.find(key)
        .filter(node -> !node.isNull())
        .map(node -> Binder.read(node, type))
        .orElse(null);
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
    return traffic == null
        ? new PaperTraffic(settings)
        : new FittedTraffic(traffic, settings.encounterS());
  }

  /** Whether a fitted half takes the place of the setting with this dotted key. */
  boolean replaces(String key) {
    return (traffic != null && key.matches("traffic\\.(?!encounter_s).*"))
        || (movement != null
            && key.matches(
                "movement\\.(landing_ratio|speed_m_per_s|(min|max)_leg_s|max_deviation_deg|rest_share)"))
        || (movement != null
            && !movement.eliminations().periods().isEmpty()
            && key.matches("eliminations\\.waits.*"));
  }

  /** The model as a file. */
  public String text() {
    return Json.pretty(new Content(Product.NAME, FORMAT_VERSION, KIND, movement, traffic));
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
