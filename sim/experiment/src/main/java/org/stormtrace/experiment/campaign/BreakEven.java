package org.stormtrace.experiment.campaign;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.ZeroSearch.Crossing;

/**
 * The search for a setting's value at which a figure reaches a target, or else equals unicast's, as
 * {@code campaign.json} keeps it.
 *
 * @param plugin empty for a built-in scheme
 * @param crossing empty if the range has none, or the search is not finished
 * @param trials by rising value
 */
public record BreakEven(
    String key,
    double from,
    double to,
    String figure,
    Optional<Double> target,
    int point,
    Optional<SchemePlugin> plugin,
    boolean finished,
    Optional<Crossing> crossing,
    List<Trial> trials) {
  /**
   * The plug-in whose figure is searched. The campaign's rows need not use it.
   *
   * @param settings as in a scenario's section {@code plugins}
   */
  public record SchemePlugin(PluginStamp stamp, Object settings) {}

  /**
   * The mean at one value, with its 95% interval unless there is only one match. Without a target,
   * it is that of the figure less unicast's.
   */
  public record Trial(double value, double mean, Optional<Double> low, Optional<Double> high) {
    static Trial of(double value, Estimate figure) {
      return new Trial(
          value,
          figure.mean(),
          Optional.of(figure.low()).filter(Double::isFinite),
          Optional.of(figure.high()).filter(Double::isFinite));
    }

    Estimate estimate() {
      return new Estimate(mean, low.orElse(Double.NaN), high.orElse(Double.NaN));
    }
  }

  public BreakEven {
    Check.that(!finished || !trials.isEmpty(), "trials", "is empty, though the search is finished");
    trials = trials.stream().sorted(Comparator.comparingDouble(Trial::value)).toList();
  }

  /** The searches in a {@code campaign.json}. */
  public static List<BreakEven> listedIn(Node file) {
    return file.find(BreakEvenQuestion.SECTION)
        .map(section -> Binder.readList(section, BreakEven.class))
        .orElse(List.of());
  }

  /** The plug-ins of some searches. */
  public static Stream<PluginStamp> pluginsOf(List<BreakEven> searches) {
    return searches.stream().flatMap(search -> search.plugin.stream()).map(SchemePlugin::stamp);
  }

  boolean answers(BreakEvenQuestion question) {
    return key.equals(question.key())
        && from == question.from()
        && to == question.to()
        && figure.equals(question.figure())
        && target.equals(question.target())
        && point == question.point();
  }

  /** What was found, in whole sentences. */
  public String finding() {
    if (!finished) {
      return "The search for the %s at which %s %s is not finished; run the campaign again."
          .formatted(key, figure, goal());
    }
    return crossing.map(this::crossingWords).orElseGet(this::noCrossingWords);
  }

  private boolean asksWhereSavingIsZero() {
    return target.isEmpty() && Metric.isSaving(figure);
  }

  private String goal() {
    return asksWhereSavingIsZero()
        ? "is 0"
        : target.map(value -> "is " + Numbers.text(value)).orElse("equals unicast's");
  }

  private String crossingWords(Crossing at) {
    double width = at.high().orElse(to) - at.low().orElse(from);
    double scale = Math.min(width / 10, Math.abs(at.value()) / 100);
    int decimals = scale > 0 ? (int) Math.max(0, Math.ceil(-Math.log10(scale))) : 3;
    String low =
        at.low().map(end -> Numbers.fixed(end, decimals)).orElse(Numbers.text(from) + " or less");
    String high =
        at.high().map(end -> Numbers.fixed(end, decimals)).orElse(Numbers.text(to) + " or more");
    boolean hasInterval = trials.get(0).low().isPresent();
    String interval =
        hasInterval ? "95% interval " + low + " to " + high : "one match gives no interval";
    String side = at.savesAbove() ? "above" : "below";
    return "%s %s at %s = %s (%s). It %s %s that."
            .formatted(
                figure,
                goal(),
                key,
                Numbers.fixed(at.value(), decimals),
                interval,
                asksWhereSavingIsZero() ? "saves" : "is higher",
                side)
        + (at.changesOfSign() > 1
            ? " Its sign changes again further up; search that part alone."
            : "");
  }

  private String noCrossingWords() {
    DoubleSummaryStatistics means = trials.stream().mapToDouble(Trial::mean).summaryStatistics();
    String least = shown(means.getMin());
    String it =
        target.isPresent() || Metric.isSaving(figure) ? "it" : "its difference from unicast's";
    double sought = target.orElse(0.0);
    String values =
        means.getMin() == means.getMax()
            ? it
                + " is "
                + least
                + " at every value tried, so the setting has no effect on it here."
            : it + " stays between " + least + " and " + shown(means.getMax()) + ".";
    boolean isInDoubt =
        means.getMin() < means.getMax()
            && trials.stream()
                .anyMatch(
                    trial ->
                        trial.low().orElse(sought) < sought
                            && trial.high().orElse(sought) > sought);
    return "%s has no crossing for %s from %s to %s: %s"
            .formatted(figure, key, Numbers.text(from), Numbers.text(to), values)
        + (isInDoubt
            ? " Some of its 95% intervals hold "
                + Numbers.text(sought)
                + ", so more matches may show one."
            : "");
  }

  private String shown(double mean) {
    return Metric.isSaving(figure) ? Numbers.fixed(100 * mean, 1) + "%" : Numbers.text(mean);
  }
}
