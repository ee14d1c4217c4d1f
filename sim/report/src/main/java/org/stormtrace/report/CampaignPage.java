package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Shell;
import org.stormtrace.runner.campaign.BreakEven;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.campaign.Shard;
import org.stormtrace.runner.campaign.Summary;
import org.stormtrace.runner.scenario.Conditions;
import org.stormtrace.runner.scenario.Inputs;
import org.stormtrace.runner.scenario.Recipes;
import org.stormtrace.runner.scenario.StoredScenario;
import org.stormtrace.study.result.Spread;
import org.stormtrace.study.result.ZeroSearch;

/** The content of a campaign's page. */
record CampaignPage(List<String> schemes, List<Point> points, List<Search> searches) {
  /** Keeps the page of a large sweep small. */
  private static final int MAX_VALUES = 150_000;

  private static final int MAX_QUANTILES = 501;

  /**
   * {@code quantiles} are evenly spaced from the least to the most; of a few matches they are the
   * values themselves.
   */
  record Point(String label, Map<String, Spread> figures, Map<String, List<Double>> quantiles) {}

  /** A search for a break-even point, with its finding in words. */
  record Search(BreakEven search, String finding, boolean logarithmic) {
    static Search of(BreakEven search) {
      return new Search(
          search, search.finding(), ZeroSearch.isLogarithmic(search.from(), search.to()));
    }
  }

  static Page of(Path folder) {
    Summary summary = Summary.readWhole(folder);
    List<CampaignFile.Result> results = summary.results();
    List<String> names = summary.outline().columns();
    int matches = summary.rows().size() / results.size();
    if (matches == 0) {
      throw new BadInputException(folder + ": this shard has no match; merge the shards first");
    }
    int count =
        Math.min(
            Math.min(matches, MAX_QUANTILES),
            Math.max(11, MAX_VALUES / (results.size() * names.size())));
    double[] percents =
        IntStream.range(0, count)
            .mapToDouble(rank -> 100.0 * rank / Math.max(1, count - 1))
            .toArray();
    List<Point> points = new ArrayList<>();
    for (CampaignFile.Result result : results) {
      Map<String, List<Double>> quantiles = new LinkedHashMap<>();
      for (int figure = 0; figure < names.size(); figure++) {
        quantiles.put(
            names.get(figure),
            DoubleStream.of(Spread.quantiles(summary.column(result.point(), figure), percents))
                .filter(Double::isFinite)
                .boxed()
                .toList());
      }
      points.add(new Point(result.label(results.get(0)), result.figures(), quantiles));
    }
    Node file = Documents.read(folder.resolve(CampaignFile.NAME));
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "Matches",
        matches
            + (summary.shard().equals(Shard.WHOLE) ? "" : " in shard " + summary.shard().label()));
    StoredScenario stored = summary.outline().stored();
    List<Node> scenarios = stored.atEachPoint();
    facts.put("Seed", setting(scenarios, "seed"));
    facts.put("Model", setting(scenarios, "model"));
    facts.put("Network", setting(scenarios, "study.network.topology"));
    facts.putAll(Conditions.of(stored).labelled());
    List<BreakEven> searches = BreakEven.listedIn(file);
    List<String> command = new ArrayList<>(List.of("campaign"));
    command.addAll(
        Recipes.campaignFlags(stored.completed())
            .filter(unused -> searches.isEmpty())
            .orElse(List.of("--config", CampaignFile.NAME)));
    command.addAll(Recipes.pluginFlags(summary.outline().plugins()));
    if (!summary.shard().equals(Shard.WHOLE)) {
      command.addAll(
          List.of("--shard", summary.shard().remainder() + "/" + summary.shard().count()));
    }
    command.addAll(List.of("--out", "again"));
    return new Page(
        "Campaign",
        facts,
        summary.outline().plugins(),
        List.of(Shell.command(command.toArray()), Shell.command("report", "again")),
        "Made by stormtrace "
            + file.get("product_version").text()
            + "."
            + (command.contains("--config") ? " Run the commands in the campaign's folder." : ""),
        "campaign",
        new CampaignPage(
            summary.outline().schemes(), points, searches.stream().map(Search::of).toList()));
  }

  private static String setting(List<Node> scenarios, String key) {
    return scenarios.stream()
        .map(scenario -> scenario.at(key).map(Node::text).orElse("").replace(Inputs.FOLDER, ""))
        .distinct()
        .collect(Collectors.joining(", "));
  }
}
