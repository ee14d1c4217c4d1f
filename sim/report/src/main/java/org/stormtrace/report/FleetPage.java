package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.base.text.Words;
import org.stormtrace.experiment.fleet.FleetFile;
import org.stormtrace.experiment.fleet.FleetRanges;
import org.stormtrace.experiment.fleet.FleetResults;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * The content of a fleet's page.
 *
 * @param findings the needed rate, the packets followed, the curve's conversion and the pool's
 *     error, by their headings and in the terminal's words
 * @param verdict whether the fleet fits its link
 * @param rangeTables the rows of each table of ranges, by its heading
 */
record FleetPage(
    String scheme,
    boolean hasBackground,
    List<String> builtInSchemes,
    Map<String, String> schemeHelp,
    FleetResults results,
    Map<String, String> findings,
    Optional<String> verdict,
    Map<String, List<List<String>>> rangeTables,
    LoadSteps steps,
    Optional<Overloads> overloads) {
  static Page of(Path folder) {
    StoredFolder stored = StoredFolder.open(ResultKind.FLEET, folder);
    Node file = stored.manifest();
    FleetResults results =
        Binder.readFigures(file.get("results"), FleetResults.class, stored.formatVersion());
    Assumptions assumptions = Binder.read(file.get("assumptions"), Assumptions.class);
    Node scenario = ModelNames.in(file).renamed(file.get("scenario"), "model");
    FleetSettings fleet =
        Binder.overlayKnown(scenario.get(FleetSettings.SECTION), FleetSettings.DEFAULTS);
    List<PluginStamp> plugins = PluginStamp.listedIn(file);
    List<String> command = new ArrayList<>(List.of("fleet", "--config", FleetFile.NAME));
    command.addAll(Recipes.pluginFlags(plugins));

    return new Page(
        "Fleet of matches",
        facts(scenario, fleet, results, assumptions),
        stored.warnings(),
        plugins,
        Page.again(command),
        "Made by stormtrace " + stored.release() + ". Run the commands in the fleet's folder.",
        "fleet",
        new FleetPage(
            fleet.scheme(),
            assumptions.hasBackground(),
            BuiltInSchemes.NAMES,
            SchemeHelp.byName(),
            results,
            findings(results),
            results.verdict(),
            results.ranges().map(FleetRanges::tables).orElse(Map.of()),
            LoadSteps.read(stored, results),
            Overloads.read(stored, results)));
  }

  private static Map<String, String> facts(
      Node scenario, FleetSettings fleet, FleetResults results, Assumptions assumptions) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Matches", Words.grouped(results.pool().starts()));
    facts.put(
        "Starts",
        fleet.concurrent().isPresent()
            ? "steady, for " + Words.grouped(fleet.concurrent().getAsInt()) + " at once"
            : "along a curve" + (results.players().isPresent() ? " of players" : ""));
    results.clock().ifPresent(clock -> facts.put("Time", clock.span(results.durationS())));
    facts.put("Duration", duration(results.durationS()));
    facts.put("Scheme", fleet.scheme());
    facts.putAll(PointView.conditions(List.of(scenario), assumptions));
    if (results.link().isPresent()) {
      facts.put("Shared link", Rates.text(results.link().get().rateBps()) + " each way");
    }
    if (results.link().isPresent() || results.needed().isPresent()) {
      facts.put("Framing", results.framedLoad().isPresent() ? "Ethernet" : "not counted");
    }
    if (results.packets().isPresent()) {
      facts.put("Queue", "loses what would wait over " + Numbers.text(fleet.queueMs()) + " ms");
    }
    return facts;
  }

  private static Map<String, String> findings(FleetResults results) {
    Map<String, String> findings = new LinkedHashMap<>();
    results.needed().ifPresent(needed -> findings.put("Needed rate", needed.inWords()));
    results.packets().ifPresent(packets -> findings.put("Packets", packets.inWords()));
    results.players().ifPresent(players -> findings.put("Curve", players.inWords()));
    findings.put("Pool", results.pool().inWords());
    return findings;
  }

  /** Exact, as in {@code 2 d 30 min}. */
  private static String duration(int seconds) {
    return "%s d %s h %s min %s s"
        .formatted(seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
        .replaceAll("\\b0 \\w+ ?", "")
        .strip();
  }
}
