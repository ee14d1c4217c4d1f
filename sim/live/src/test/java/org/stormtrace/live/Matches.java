package org.stormtrace.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.live.result.LiveMatch;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.schedule.Spool;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.testkit.Results;

/** A brief match, and settings to play it with. */
public final class Matches {
  /**
   * Lasts 15 s. Players 1 and 3 come to watch player 2 at 6 s, and player 2 stops watching player 4
   * at 13 s.
   */
  public static final LiveMatch BRIEF = with("first_match: 9");

  private Matches() {}

  public static LiveMatch with(String yaml) {
    ScenarioInput input =
        ScenarioInput.of(Documents.parse("brief.yaml", Results.BRIEF_SCENARIO + yaml), List.of());
    return LiveMatch.of(ScenarioFile.load(input, Plugins.NONE));
  }

  public static LiveSettings settings(LiveScheme scheme, double fromS, double toS) {
    return new LiveSettings(
        scheme, Math.round(fromS * 1e6), Math.round(toS * 1e6), StudySettings.DEFAULTS, 1, false);
  }

  public static BitSet set(int... numbers) {
    return IntStream.of(numbers).collect(BitSet::new, BitSet::set, BitSet::or);
  }

  public static List<Step> steps(Spool schedule, long fromUs) throws IOException {
    List<Step> steps = new ArrayList<>();
    StepReader reader = new StepReader(schedule.read(), fromUs);
    for (Step step = reader.next(); step != null; step = reader.next()) {
      steps.add(step);
    }
    return steps;
  }
}
