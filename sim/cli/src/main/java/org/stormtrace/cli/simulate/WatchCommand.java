package org.stormtrace.cli.simulate;

import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.viewer.Viewer;
import org.stormtrace.world.MatchRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = WatchCommand.NAME,
    description = "Watch a match live in MASON's console: play, step and inspect.",
    footer = {
      "%nIt shows the match that 'simulate' makes first with the same flags, and writes nothing.",
      "%nExamples:",
      "  stormtrace watch",
      "  stormtrace watch --model measured --seed 7 --first-match 3"
    })
public final class WatchCommand extends Subcommand {
  public static final String NAME = "watch";

  @Mixin ScenarioOptions scenario = new ScenarioOptions();
  @Mixin PluginOption plugins = new PluginOption();

  @Override
  public void run() {
    ResolvedScenario loaded = scenario.load(plugins.load(), Purpose.WATCHING, this::warn);
    if (!Viewer.hasDisplay()) {
      throw new BadInputException(
          "watch needs a display, and Java finds none; to see the match in a browser, run"
              + " 'stormtrace simulate' with the same flags, then 'stormtrace report' on its"
              + " bundle");
    }
    int index = loaded.settings().firstMatch();
    String title = "Match " + index + " of seed " + loaded.settings().seed();
    Viewer.show(loaded.battle(index), title, match -> announce(title, match));
  }

  private void announce(String title, MatchRecord match) {
    String length = Words.duration(match.durationS());
    print(title + ": " + length + ", won by player " + match.winner() + "\n");
  }
}
