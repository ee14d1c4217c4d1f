package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.study.StudiedScenario;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.ZeroSearch;

/** Answers one question by trials, each of which runs all of a campaign's matches at one value. */
final class BreakEvenSearch {
  /** The usual number of trials in a search, for showing progress. */
  private static final int USUAL_TRIALS = 16;

  private final CampaignPlan campaign;
  private final BreakEvenQuestion question;
  private final List<CampaignPlan> ends;

  /** Refuses a setting, or an end of its range, that no scenario could have. */
  BreakEvenSearch(CampaignPlan campaign, BreakEvenQuestion question) {
    this.campaign = campaign;
    this.question = question;
    this.ends = List.of(planAt(question.from()), planAt(question.to()));
  }

  BreakEvenQuestion question() {
    return question;
  }

  /** What runs at the two ends of the range. */
  List<StudiedScenario> ends() {
    return ends.stream().map(plan -> plan.points().get(0)).toList();
  }

  /** The scheme's code and settings, if it is a plug-in. */
  private Optional<BreakEven.SchemePlugin> plugin() {
    Plugins atPoint = campaign.points().get(question.point()).study().plugins();
    return ends().get(0).study().stamps().stream()
        .findFirst()
        .map(stamp -> new BreakEven.SchemePlugin(stamp, atPoint.settingsOf(List.of(stamp))));
  }

  /** Whether a stored search asked this question, of the same code with the same settings. */
  boolean continues(BreakEven stored) {
    return stored.answers(question) && Json.compact(stored.plugin()).equals(Json.compact(plugin()));
  }

  /**
   * Goes on from the trials that an earlier run made.
   *
   * @param keeper receives the search as it stands after each new trial
   */
  BreakEven run(
      List<BreakEven.Trial> earlier,
      Engine engine,
      Consumer<BreakEven> keeper,
      DoubleConsumer progress) {
    List<BreakEven.Trial> trials = new ArrayList<>(earlier);
    DoubleConsumer ofTrial =
        own -> progress.accept(Math.min(1, (trials.size() + own) / USUAL_TRIALS));
    DoubleFunction<Estimate> trial =
        value -> {
          for (BreakEven.Trial known : trials) {
            if (known.value() == value) {
              return known.estimate();
            }
          }
          Estimate saving = savingAt(value, engine, ofTrial);
          trials.add(BreakEven.Trial.of(value, saving));
          keeper.accept(answer(false, Optional.empty(), trials));
          return saving;
        };
    Optional<ZeroSearch.Crossing> crossing =
        ZeroSearch.run(question.from(), question.to(), takesOnlyWholeNumbers(), trial);
    return answer(true, crossing, trials);
  }

  /** Tries a value that ends in .5, which a setting of whole numbers refuses. */
  private boolean takesOnlyWholeNumbers() {
    if (question.from() % 1 != 0 || question.to() % 1 != 0) {
      return false;
    }
    try {
      CampaignPlan unused = planAt(question.from() + 0.5);
      return false;
    } catch (BadInputException e) {
      return true;
    }
  }

  private Estimate savingAt(double value, Engine engine, DoubleConsumer progress) {
    CampaignPlan plan = planAt(value);
    int column = plan.definition().columns().indexOf(question.figure());
    DoubleStream.Builder savings = DoubleStream.builder();
    engine.run(
        plan, plan.definition().jobs(Shard.WHOLE), row -> savings.add(row[column]), progress);
    Estimate saving = Estimate.of(savings.build().toArray());
    if (Double.isNaN(saving.mean())) {
      throw new BadInputException(
          "%s: %s is not defined at %s = %s, where unicast has nothing to save on; narrow the range"
              .formatted(question.place(), question.figure(), question.key(), Numbers.text(value)));
    }
    return saving;
  }

  private CampaignPlan planAt(double value) {
    return campaign.onePoint(question.point(), question.changes(value));
  }

  private BreakEven answer(
      boolean finished, Optional<ZeroSearch.Crossing> crossing, List<BreakEven.Trial> trials) {
    return new BreakEven(
        question.key(),
        question.from(),
        question.to(),
        question.figure(),
        question.point(),
        plugin(),
        finished,
        crossing,
        trials);
  }
}
