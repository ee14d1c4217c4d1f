package org.stormtrace.runner.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.discovery.Hl2Discovery;
import org.stormtrace.traffic.background.halo2.Halo2;
import org.stormtrace.traffic.background.shooter.ModelFile;
import org.stormtrace.traffic.background.shooter.Shooter;
import org.stormtrace.traffic.background.wow.Wow;

/** Turns what users write for a background source into the source. */
public final class BackgroundModels {
  /** A built-in game. Its settings are the keys of the record that {@code defaults} gives. */
  public record Game(String name, String help, Supplier<Record> defaults) {}

  /** A new game needs only its line here. */
  public static final List<Game> GAMES =
      List.of(
          new Game("halo2", "Halo 2 consoles and their server.", () -> Halo2.PAPER),
          new Game("wow", "A population of World of Warcraft clients, over TCP.", () -> Wow.PAPER),
          new Game(
              "hl2-discovery",
              "Probes of a Half-Life 2 server, with their daily cycle.",
              () -> Hl2Discovery.PAPER),
          new Game(
              "counter-strike",
              "A Counter-Strike server and its players.",
              () -> Shooter.COUNTER_STRIKE),
          new Game("quake3", "A Quake III server and its players.", () -> Shooter.QUAKE3));

  // Only "key=" starts a setting, so that a file's name may hold colons, and a value commas.
  private static final Pattern SETTINGS_START = Pattern.compile(":\\s*(?=[\\w.-]{1,100}\\s*=)");
  private static final Pattern NEXT_SETTING = Pattern.compile("[,;:]\\s*(?=[\\w.-]{1,100}\\s*=)");

  private BackgroundModels() {}

  /** The names of the built-in games. */
  public static List<String> names() {
    return GAMES.stream().map(Game::name).toList();
  }

  /**
   * Reads a spec such as {@code quake3:players=8}, or keys among which is {@code model}.
   *
   * @param file the file that holds it, to which a model file's name is relative
   * @param changes further settings, which win
   */
  static ChosenSource resolve(Node item, @Nullable Path file, List<Node> changes) {
    if (!item.isText()) {
      Node model = item.get("model");
      return configure(model, model.text(), Node.merge(item.without("model"), changes), file);
    }
    String[] parts = SETTINGS_START.split(item.text(), 2);
    Node settings = item.without();
    if (parts.length > 1) {
      for (String setting : NEXT_SETTING.split(parts[1], -1)) {
        String[] keyAndValue = setting.split("=", 2);
        String place = item.place() + ": " + Names.quote(parts[0]);
        settings = settings.merge(Documents.setting(place, keyAndValue[0].strip(), keyAndValue[1]));
      }
    }
    return configure(item, parts[0], Node.merge(settings, changes), file);
  }

  /** Reads a spec that is in no file. */
  public static ChosenSource resolve(String spec, List<Node> changes) {
    Node list = Documents.plainList("background", "spec", List.of(spec)).get("spec");
    return resolve(list.items().get(0), null, changes);
  }

  private static ChosenSource configure(
      Node place, String typed, Node settings, @Nullable Path file) {
    String name = typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    for (Game game : GAMES) {
      if (game.name().equals(name)) {
        return new ChosenSource(
            name, (BackgroundSource) Binder.overlay(settings, game.defaults().get()));
      }
    }
    if (name.equals(ChosenSource.FITTED) && !settings.entries().isEmpty()) {
      return new ChosenSource(name, Binder.read(settings, Shooter.class));
    }
    if (name.equals(ChosenSource.CUSTOM) && settings.find("server_port").isPresent()) {
      throw new Refusal(
          place.error(
              "this source came from a Java program, and only that program can make it again"),
          "leave it out with %s background=[]",
          Choice.SETTING);
    }
    Path path = ScenarioLoader.resolve(place, typed.strip(), file);
    if (!Files.isRegularFile(path)) {
      throw place.error(
          typed.matches("[\\w -]*(:.*)?")
              ? Names.unknown("model", typed, names())
                  + ", or a fitted model's file; settings follow as in quake3:players=8"
              : "there is no model file at " + path);
    }
    return new ChosenSource(ChosenSource.FITTED, Binder.overlay(settings, ModelFile.read(path)));
  }
}
