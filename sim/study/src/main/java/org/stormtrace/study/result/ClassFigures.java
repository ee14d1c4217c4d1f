package org.stormtrace.study.result;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.experience.ClassTally;

/** The figures of each access class under one scheme in one match, by name. */
public final class ClassFigures {
  private record Figure(String name, ToDoubleFunction<ClassSummary> value) {}

  /** Stored campaigns have these columns for each class, so the list never changes. */
  private static final List<Figure> ALL =
      List.of(
          new Figure("players", ClassSummary::players),
          new Figure("p50_ms", each -> each.down().p50Ms()),
          new Figure("p99_ms", each -> each.down().p99Ms()),
          new Figure("loss", each -> Numbers.round(each.down().loss(), 9)),
          new Figure("jitter_ms", ClassSummary::jitterMs),
          new Figure("stalls_per_min", ClassSummary::stallsPerMin),
          new Figure("stalled_share", ClassSummary::stalledShare),
          new Figure("fight_p50_ms", each -> each.fight().p50Ms()),
          new Figure("fight_p99_ms", each -> each.fight().p99Ms()),
          new Figure("up_p50_ms", each -> each.up().p50Ms()),
          new Figure("up_p99_ms", each -> each.up().p99Ms()),
          new Figure("up_loss", each -> Numbers.round(each.up().loss(), 9)),
          new Figure("duel_rtt_ms", ClassSummary::duelRttMs),
          new Figure("duel_gap_ms", ClassSummary::duelGapMs));

  private ClassFigures() {}

  /** Such as {@code lte_stalls_per_min}. */
  public static String name(String accessClass, String figure) {
    return AccessClass.keyOf(accessClass) + "_" + figure;
  }

  /** The names of all figures of some classes. */
  public static Stream<String> names(Collection<String> classes) {
    return classes.stream()
        .map(AccessClass::keyOf)
        .distinct()
        .flatMap(each -> ALL.stream().map(figure -> name(each, figure.name())));
  }

  /**
   * Refuses classes whose names would give two figures of a scheme one name, as {@code up} does.
   */
  public static void checkNames(
      List<AccessClass> classes, Function<String, BadInputException> refusal) {
    Set<String> seen = DelayFigures.names().collect(Collectors.toCollection(HashSet::new));
    for (AccessClass each : classes) {
      for (String name : names(List.of(each.name())).toList()) {
        if (!seen.add(name)) {
          throw refusal.apply(
              "the name %s would give a second figure %s; choose another"
                  .formatted(Names.quote(each.name()), name));
        }
      }
    }
  }

  /** A class's figures by their names without the class's. */
  public static Map<String, Double> of(ClassSummary summary) {
    Map<String, Double> figures = new LinkedHashMap<>();
    ALL.forEach(figure -> figures.put(figure.name(), figure.value().applyAsDouble(summary)));
    return figures;
  }

  /** Empty if the scheme's packets were not followed. What no packet gives is NaN. */
  static Map<String, Double> of(MatchResult result, String scheme) {
    Map<String, Double> figures = new LinkedHashMap<>();
    List<String> classes = result.tree().accessClasses();
    for (int at = 0; result.inTransit().containsKey(scheme) && at < classes.size(); at++) {
      String name = classes.get(at);
      of(add(new ClassTally(), result, scheme, at).summary())
          .forEach((figure, value) -> figures.put(name(name, figure), value));
    }
    return figures;
  }

  static ClassTally add(ClassTally tally, MatchResult result, String scheme, int accessClass) {
    return tally.add(
        Objects.requireNonNull(result.inTransit().get(scheme)).experience(),
        player -> result.tree().accessClassOf(player) == accessClass);
  }
}
