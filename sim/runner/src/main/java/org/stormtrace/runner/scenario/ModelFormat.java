package org.stormtrace.runner.scenario;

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
 * Reads and writes model files. A file is written in the newest version, and read by the keys of
 * its own version. To add a key, raise {@link #VERSION} and mark the key's record component with
 * {@link Since}.
 */
final class ModelFormat {
  private static final int VERSION = 4;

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
    return Json.pretty(
        new Content(Product.NAME, VERSION, Model.KIND, model.movement(), model.traffic()));
  }
}
