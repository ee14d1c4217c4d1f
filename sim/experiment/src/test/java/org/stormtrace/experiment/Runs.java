package org.stormtrace.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.campaign.Campaign;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.experiment.campaign.Merge;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.experiment.study.StudyRun;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.write.Simulation;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.View;
import org.stormtrace.testkit.Results;

/** Makes results as the commands do. Each setting is KEY=VALUE. */
public final class Runs {
  private Runs() {}

  public static Path shortScenario(Path folder, String moreYaml) throws IOException {
    return Files.writeString(folder.resolve("short.yaml"), Results.SHORT_SCENARIO + moreYaml);
  }

  public static List<Node> flags(String... settings) {
    return Stream.of(settings)
        .map(setting -> setting.split("=", 2))
        .map(parts -> Documents.setting("test", parts[0], parts[1]))
        .toList();
  }

  public static Path simulate(Path scenario, Path out, String... settings) {
    Simulation.run(
        ScenarioLoader.load(scenario, flags(settings), Plugins.NONE), out, false, 1, share -> {});
    return out;
  }

  /** Gives the warnings. */
  public static List<String> study(StudyPlan plan, Path bundles, Path out, int threads) {
    List<String> warnings = new ArrayList<>();
    StudyRun.run(plan, List.of(bundles), out, false, threads, warnings::add, share -> {});
    return warnings;
  }

  /** Gives the notes. */
  public static List<String> campaign(CampaignPlan plan, String shard, Path out) {
    List<String> notes = new ArrayList<>();
    new Campaign(plan, Shard.parse(shard), out)
        .run(
            Engine.local(1),
            false,
            notes::add,
            () -> notes.addAll(plan.warnings(Purpose.ROWS)),
            share -> {});
    return notes;
  }

  public static Plugins with(DeliveryScheme scheme) {
    return Plugins.NONE.with(DeliveryScheme.class, scheme);
  }

  /** Sends every view twice, so that its egress is twice that of unicast. */
  public static class Twice implements DeliveryScheme {
    private final String name;

    public Twice(String name) {
      this.name = name;
    }

    @Override
    public String name() {
      return name;
    }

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

  /** Other code under the same name. It fails in one match, counted from 0, if it gets so far. */
  public static final class Failing extends Twice {
    private int matchesLeft;

    public Failing(String name, int inMatch) {
      super(name);
      matchesLeft = inMatch;
    }

    @Override
    public Delivery start(Context match) {
      return matchesLeft-- == 0 ? (second, links) -> links.toClient(0, -1) : super.start(match);
    }
  }

  public static CampaignFile merge(List<Path> shards, Path out) {
    return Merge.run(shards, out, false, Plugins.NONE, note -> {}, share -> {});
  }
}
