package org.stormtrace.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.experiment.campaign.Campaign;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.fleet.FleetPlan;
import org.stormtrace.experiment.fleet.FleetRun;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.experiment.study.StudyRun;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.write.Simulation;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.View;
import org.stormtrace.testkit.Results;

/** Makes the results that pages show, from a short scenario. Each setting is KEY=VALUE. */
final class Runs {
  /** It could be taken for a spreadsheet's formula, and for markup. */
  static final String SLOW_CLASS = "=<b>LTE";

  private Runs() {}

  /**
   * The setting of three access classes. The slow one's trace, which goes into {@code folder}, has
   * a pause of 600 ms in every 4 s. The last class has no players.
   */
  static String classes(Path folder) throws IOException {
    List<String> times = IntStream.range(300, 2000).mapToObj(at -> "" + 2 * at).toList();
    Path trace = Files.write(folder.resolve("slow.down"), times);
    return "study.access=[{name: fibre, share: 0.5, delay_ms: 4},"
        + " {name: '%s', share: 0.5, delay_ms: 25, down_trace: '%s'},".formatted(SLOW_CLASS, trace)
        + " {name: unused, share: 0}]";
  }

  static List<Node> flags(String... settings) {
    return Stream.of(settings)
        .map(setting -> setting.split("=", 2))
        .map(parts -> Documents.setting("test", parts[0], parts[1]))
        .toList();
  }

  private static Path scenario(Path out) throws IOException {
    return Files.writeString(out.resolveSibling("short.yaml"), Results.SHORT_SCENARIO);
  }

  static Path simulate(Path out, String... settings) throws IOException {
    Simulation.run(
        ScenarioLoader.load(scenario(out), flags(settings), Plugins.NONE),
        out,
        false,
        1,
        share -> {});
    return out;
  }

  /** As {@link #simulate}, from the default scenario. */
  static Path simulateInFull(Path out, String... settings) {
    Simulation.run(
        ScenarioLoader.load(null, flags(settings), Plugins.NONE), out, false, 1, share -> {});
    return out;
  }

  static Path study(Path bundles, Path out, Plugins plugins, String... settings) {
    StudyPlan plan = StudyPlan.load(null, flags(settings), plugins);
    StudyRun.run(plan, List.of(bundles), out, false, 1, warning -> {}, share -> {});
    return out;
  }

  static Path campaign(Path out, Plugins plugins, String... settings) throws IOException {
    Campaign campaign =
        new Campaign(CampaignPlan.load(scenario(out), flags(settings), plugins), Shard.WHOLE, out);
    Engine engine = Engine.local(1);
    campaign.searchBreakEven(
        campaign.run(engine, false, note -> {}, () -> {}, share -> {}),
        engine,
        note -> {},
        share -> {});
    return out;
  }

  static Path fleet(Path out, Plugins plugins, String... settings) throws IOException {
    List<Node> flags = new ArrayList<>(flags("fleet.pool=3"));
    flags.addAll(flags(settings));
    try (Engine engine = Engine.local(1)) {
      FleetRun.run(
          FleetPlan.load(scenario(out), flags, plugins),
          engine,
          out,
          false,
          () -> {},
          (name, stage) -> stage.accept(share -> {}));
    }
    return out;
  }

  /**
   * Every change that a test makes to a manifest, study.json or campaign.json goes through this.
   */
  static Path report(Path results) {
    Path page = results.resolve(ReportPage.FILE);
    Report.write(results, page, true, note -> {});
    return page;
  }

  /** Schemes that send every view twice, so that their egress is twice that of unicast. */
  static Plugins twice(String... names) {
    Plugins plugins = Plugins.NONE;
    for (String name : names) {
      plugins = plugins.with(DeliveryScheme.class, new Twice(name));
    }
    return plugins;
  }

  private record Twice(String name) implements DeliveryScheme {
    @Override
    public Delivery start(Context match) {
      return (second, links) -> {
        for (View view : second.views()) {
          for (int receiver : view.receivers()) {
            links.toClient(receiver, 2 * view.frameBytes(0));
          }
        }
      };
    }
  }
}
