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
import org.stormtrace.study.result.Metric;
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
    if (!ends.get(0).definition().columns().contains(question.figure())) {
      throw new BadInputException(
          "%s: point %s has no figure %s, which needs study.latency, and its access class if it names one"
              .formatted(question.place(), question.point(), question.figure()));
    }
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
              return fromTarget(known.estimate());
            }
          }
          Estimate mean = meanAt(value, engine, ofTrial);
          trials.add(BreakEven.Trial.of(value, mean));
          keeper.accept(answer(false, Optional.empty(), trials));
          return fromTarget(mean);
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

  private Estimate fromTarget(Estimate figure) {
    double target = question.target().orElse(0.0);
    return new Estimate(figure.mean() - target, figure.low() - target, figure.high() - target);
  }

  /** Of the figure itself if there is a target, and otherwise of its difference from unicast's. */
  private Estimate meanAt(double value, Engine engine, DoubleConsumer progress) {
    CampaignPlan plan = planAt(value);
    int column = plan.definition().columns().indexOf(question.figure());
    int baseline = plan.definition().columns().indexOf(question.baselineFigure());
    DoubleStream.Builder figures = DoubleStream.builder();
    engine.run(
        plan,
        plan.definition().jobs(Shard.WHOLE),
        row -> figures.add(row[column] - (question.target().isPresent() ? 0 : row[baseline])),
        progress);
    Estimate mean = Estimate.of(figures.build().toArray());
    if (Double.isNaN(mean.mean())) {
      String cause =
          Metric.isSaving(question.figure())
              ? "unicast has nothing to save on"
              : "no packet gives it";
      throw new BadInputException(
          "%s: %s is not defined at %s = %s, where %s; narrow the range"
              .formatted(
                  question.place(), question.figure(), question.key(), Numbers.text(value), cause));
    }
    return mean;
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
        question.target(),
        question.point(),
        plugin(),
        finished,
        crossing,
        trials);
  }
}
