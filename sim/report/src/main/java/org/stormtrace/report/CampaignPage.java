package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.campaign.BreakEven;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.campaign.Summary;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.ZeroSearch;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * The content of a campaign's page.
 *
 * @param matches at each point
 * @param shard null for a whole campaign
 */
record CampaignPage(
    int matches,
    @Nullable String shard,
    List<String> builtInSchemes,
    Map<String, String> schemeHelp,
    List<String> schemes,
    List<PointView> points,
    List<Search> searches) {
  /** A search for a break-even point, with its finding in words. */
  record Search(BreakEven search, String finding, boolean logarithmic) {
    static Search of(BreakEven search) {
      return new Search(
          search, search.finding(), ZeroSearch.isLogarithmic(search.from(), search.to()));
    }
  }

  static Page of(Path folder) {
    Summary summary = Summary.readWhole(folder);
    StoredScenario stored = summary.definition().stored();
    List<Node> scenarios = stored.atEachPoint();
    int matches = summary.rows().size() / scenarios.size();
    if (matches == 0) {
      throw new BadInputException(folder + ": this shard has no match; merge the shards first");
    }
    StoredFolder index = StoredFolder.open(ResultKind.CAMPAIGN, folder);
    String shard = summary.shard().equals(Shard.WHOLE) ? null : summary.shard().label();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Matches", matches + (shard == null ? "" : " in shard " + shard));
    List<Assumptions> assumptions = Conditions.atEachPoint(stored, folder);
    facts.putAll(PointView.conditions(scenarios, Assumptions.ofAll(assumptions)));
    List<BreakEven> searches = BreakEven.listedIn(index.manifest());
    List<String> command = new ArrayList<>(List.of("campaign"));
    Optional<List<String>> flags = Recipes.campaignFlags(stored.completed());
    boolean needsFile = flags.isEmpty() || !searches.isEmpty();
    command.addAll(needsFile ? List.of("--config", CampaignFile.NAME) : flags.orElseThrow());
    List<PluginStamp> plugins =
        Stream.concat(summary.definition().plugins().stream(), BreakEven.pluginsOf(searches))
            .distinct()
            .toList();
    command.addAll(Recipes.pluginFlags(plugins));
    if (shard != null) {
      command.addAll(
          List.of("--shard", summary.shard().remainder() + "/" + summary.shard().count()));
    }

    String where = needsFile ? " Run the commands in the campaign's folder." : "";
    return new Page(
        "Campaign",
        facts,
        index.warnings(),
        plugins,
        Page.again(command),
        "Made by stormtrace " + index.release() + "." + where,
        "campaign",
        new CampaignPage(
            matches,
            shard,
            BuiltInSchemes.NAMES,
            SchemeHelp.byName(),
            summary.definition().schemes(),
            PointView.allOf(summary, scenarios, assumptions),
            searches.stream().map(Search::of).toList()));
  }
}
