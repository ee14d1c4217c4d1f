package org.stormtrace.runner.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.Since;
import org.stormtrace.traffic.background.shooter.ModelFile;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.world.measured.MeasuredMovement;

/**
 * A model as a file. It is written in the oldest version from 2 on that holds it, and read by the
 * keys of its own. To add a key, raise {@link #VERSION} and mark the key's record component with
 * {@link Since}.
 */
final class ModelFormat {
  private static final int VERSION = 4;

  /** Earlier releases open this one, and bundles that carry such a model keep their bytes. */
  private static final int WITHOUT_SOURCES = 2;

  private static final int WITH_SOURCES = 3;

  private record Content(
      String product,
      int formatVersion,
      String kind,
      @Nullable MeasuredMovement movement,
      @Nullable MeasuredTraffic traffic) {}

  private ModelFormat() {}

  static Model read(Object file, Node root) {
    String kind = root.find("kind").map(Node::text).orElse("").strip();
    if (!kind.equalsIgnoreCase(Model.KIND)) {
      BadInputException fault =
          root.find("kind")
              .orElse(root)
              .error(
                  "not a model from 'stormtrace fit movement' or 'fit traffic', whose kind is '"
                      + Model.KIND
                      + "'");
      throw kind.equals(ModelFile.KIND)
          ? new Refusal(fault, "this one is for %s", Choice.BACKGROUND)
          : fault;
    }
    int version = Binder.readInt(root.get("format_version"));
    Product.checkFormatVersion(file, version, VERSION);
    Binder.checkKeys(root, Content.class.getRecordComponents());
    return new Model(
        half(root, "movement", MeasuredMovement.class, version),
        half(root, "traffic", MeasuredTraffic.class, version));
  }

  private static <R extends Record> @Nullable R half(
      Node root, String key, Class<R> type, int version) {
    return root.find(key)
        .filter(node -> !node.isNull())
        .map(node -> Binder.read(node, type, version))
        .orElse(null);
  }

  static String text(Model model) {
    MeasuredMovement movement = model.movement();
    Map<String, @Nullable Object> content =
        new LinkedHashMap<>(
            Json.fields(new Content(Product.NAME, VERSION, Model.KIND, movement, model.traffic())));
    int version = oldestVersion(movement);
    content.put("format_version", version);
    if (movement != null && version < VERSION) {
      Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(movement));
      keys.keySet().removeAll(List.of("land_m2", "eliminations_until_s"));
      if (version < WITH_SOURCES) {
        keys.remove("sources");
      }
      content.put("movement", keys);
    }
    return Json.pretty(content);
  }

  private static int oldestVersion(@Nullable MeasuredMovement movement) {
    if (movement != null && (movement.landM2() > 0 || movement.eliminationsUntilS() > 0)) {
      return VERSION;
    }
    return movement == null || movement.sources().isEmpty() ? WITHOUT_SOURCES : WITH_SOURCES;
  }
}
