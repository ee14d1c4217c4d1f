package org.stormtrace.experiment.campaign;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.result.ClassFigures;
import org.stormtrace.study.result.DelayFigures;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * At which value of a setting, within a range, does a figure reach a target at one point of the
 * sweep? Without a target it must equal unicast's figure, which for a saving is 0.
 *
 * @param figure a column of a campaign's summary, of which {@code scheme} is the first part
 * @param place the flag, or the file and line, that asked
 */
record BreakEvenQuestion(
    String key,
    double from,
    double to,
    String figure,
    Optional<Double> target,
    String scheme,
    int point,
    String place) {
  static final String SECTION = "break_even";

  private static final int MAX_QUESTIONS = 256;

  /** An item of the section. Without {@code points}, it is asked at every point. */
  private record Item(
      String key,
      String from,
      String to,
      String figure,
      Optional<Double> target,
      Optional<List<Integer>> points) {}

  /** Adds the questions that a {@code campaign.json} has answered to its scenario. */
  static Node askedAgain(Node campaign, Node scenario) {
    List<Item> items = new ArrayList<>();
    Node asked = scenario;
    for (BreakEven old : BreakEven.listedIn(campaign)) {
      String from = Numbers.text(old.from());
      String to = Numbers.text(old.to());
      items.add(
          new Item(
              old.key(), from, to, old.figure(), old.target(), Optional.of(List.of(old.point()))));
      if (old.plugin().isPresent()) {
        String settings = Json.compact(old.plugin().get().settings());
        asked = Documents.setting(campaign.place(), Plugins.SECTION, settings).merge(asked);
      }
    }
    return asked.merge(Documents.setting(campaign.place(), SECTION, Json.compact(items)));
  }

  /** The questions in a scenario's section, which is one item or a list of them. */
  static List<BreakEvenQuestion> listedIn(
      Node section, List<List<Sweep.Value>> sweep, Plugins plugins, List<String> accessClasses) {
    List<Node> items =
        section.isNull() ? List.of() : section.hasKeys() ? List.of(section) : section.items();
    List<BreakEvenQuestion> questions =
        items.stream()
            .flatMap(item -> of(item, sweep, plugins, accessClasses))
            .limit(MAX_QUESTIONS + 1)
            .toList();
    if (questions.size() > MAX_QUESTIONS) {
      throw section.error("makes more than the limit of " + MAX_QUESTIONS + " searches");
    }
    return questions;
  }

  private static Stream<BreakEvenQuestion> of(
      Node item, List<List<Sweep.Value>> sweep, Plugins plugins, List<String> accessClasses) {
    Item read = Binder.read(item, Item.class);
    Optional<List<Integer>> named = read.points().filter(list -> !list.isEmpty());
    Node typed = item.get("key");
    String key = Sweep.key(typed.text(), typed);
    if (key.matches("seed|study\\.network\\.seed")) {
      throw typed.error("a seed cannot be searched, since every value has the same matches");
    }
    if (named.isEmpty()
        && sweep.stream().flatMap(List::stream).anyMatch(value -> value.key().equals(key))) {
      throw typed.error(key + " is swept too; leave one out, or name the points to search at");
    }
    double from = number(item.get("from"), key);
    double to = number(item.get("to"), key);
    if (from >= to) {
      throw item.error(
          "the range must rise, but goes from " + Numbers.text(from) + " to " + Numbers.text(to));
    }
    List<Integer> points = named.orElseGet(() -> IntStream.range(0, sweep.size()).boxed().toList());
    if (points.stream().anyMatch(point -> point < 0 || point >= sweep.size())) {
      throw item.get("points").error("the points are numbered from 0 to " + (sweep.size() - 1));
    }
    String figure = item.get("figure").text().strip().toLowerCase(Locale.ROOT).replace('-', '_');
    String scheme = item.get("figure").as(unused -> schemeOf(figure, plugins, accessClasses));
    if (scheme.equals(BuiltInSchemes.BASELINE) && read.target().isEmpty()) {
      throw new Refusal(
          item.get("figure")
              .error(figure + " is unicast's own, so it cannot break even with unicast's"),
          "name another scheme's figure, or give the value that it should reach with %s",
          Choice.TARGET);
    }
    return points.stream()
        .distinct()
        .map(
            point ->
                new BreakEvenQuestion(
                    key, from, to, figure, read.target(), scheme, point, item.place()));
  }

  private static double number(Node end, String key) {
    BigDecimal number = end.as(text -> Binder.number(key, text));
    if (Math.abs(number.doubleValue()) > 1e15) {
      throw end.error(Names.quote(end.text()) + " is too large");
    }
    return number.doubleValue();
  }

  private static String schemeOf(String figure, Plugins plugins, List<String> accessClasses) {
    List<String> schemes = new ArrayList<>(BuiltInSchemes.NAMES);
    schemes.addAll(plugins.names(DeliveryScheme.class));
    List<String> names =
        Stream.of(
                Stream.of(Metric.values()).map(Names::of),
                DelayFigures.names(),
                ClassFigures.names(accessClasses))
            .flatMap(some -> some)
            .toList();
    Map<String, String> schemeOfColumn = new LinkedHashMap<>();
    schemes.forEach(
        scheme -> names.forEach(name -> schemeOfColumn.put(Figures.column(scheme, name), scheme)));
    String scheme = schemeOfColumn.get(figure);
    if (scheme == null) {
      throw new BadInputException(
          Names.unknown("figure", figure, schemeOfColumn.keySet())
              + " It is a scheme's column of summary.csv, such as ndn_egress_saving or"
              + " ndn_down_p99_ms");
    }
    return scheme;
  }

  /** The same figure of unicast. */
  String baselineFigure() {
    return Figures.column(BuiltInSchemes.BASELINE, figure.substring(scheme.length() + 1));
  }

  /** What a trial of one value changes at the point. It runs no scheme that it does not need. */
  List<Sweep.Value> changes(double value) {
    return List.of(change(key, Numbers.text(value)), change("study.schemes", scheme));
  }

  private Sweep.Value change(String setting, String value) {
    return new Sweep.Value(
        setting, Documents.plainSetting(place, setting, value).at(setting).orElseThrow(), true);
  }
}
