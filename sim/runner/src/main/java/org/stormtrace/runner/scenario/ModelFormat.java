package org.stormtrace.runner.scenario;

import java.util.Optional;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.Since;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.background.shooter.ModelFile;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.world.measured.MeasuredMovement;

/**
 * Reads and writes model files. A file is written in the newest version, and read by the keys of
 * its own version. To add a key, raise {@link #VERSION} and mark the key's record component with
 * {@link Since}.
 */
final class ModelFormat {
  private static final int VERSION = 5;

  private record Content(
      Optional<String> product,
      int formatVersion,
      String kind,
      Optional<MeasuredMovement> movement,
      Optional<MeasuredTraffic> traffic) {}

  private ModelFormat() {}

  static Model read(Object file, Node root) {
    String kind = root.find("kind").map(Node::text).orElse("").strip();
    if (!kind.equalsIgnoreCase(Model.KIND)) {
      String cause = "not a model from 'stormtrace fit movement' or 'fit traffic', whose kind is ";
      BadInputException fault =
          root.find("kind").orElse(root).error(cause + Names.quote(Model.KIND));
      throw kind.equals(ModelFile.KIND)
          ? new Refusal(fault, "this one is for %s", Choice.BACKGROUND)
          : fault;
    }
    int version = Binder.readInt(root.get("format_version"));
    Product.checkFormatVersion(file, version, VERSION);
    Content content = Binder.read(root, Content.class, version);
    return new Model(content.movement().orElse(null), content.traffic().orElse(null));
  }

  static String text(Model model) {
    Optional<MeasuredMovement> movement = Optional.ofNullable(model.movement());
    Optional<MeasuredTraffic> traffic = Optional.ofNullable(model.traffic());
    return Json.pretty(
        new Content(Optional.of(Product.NAME), VERSION, Model.KIND, movement, traffic));
  }
}
