package org.stormtrace.study.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.experience.ClassTally;
import org.stormtrace.study.result.StudySummary.BusyLink;
import org.stormtrace.study.result.StudySummary.SchemeSummary;

/** Sums up the matches of one scenario. */
public final class Tally {
  private static final int BUSIEST_LINKS = 5;

  private final List<Metric> metrics = StudyFormat.NEWEST.metrics();
  private final Comparison study;
  private final List<StudySummary.Source> matches = new ArrayList<>();
  private final List<SchemeTally> schemes;
  private final DoubleStream.Builder meanGroupSizes = DoubleStream.builder();
  private final DoubleStream.Builder largestGroupSizes = DoubleStream.builder();

  public Tally(Comparison study) {
    this.study = study;
    this.schemes = study.settings().schemeNames().stream().map(SchemeTally::new).toList();
  }

  public void add(MatchResult result) {
    matches.add(
        new StudySummary.Source(
            result.seed(), result.match(), result.tree().players(), result.durationS()));
    schemes.forEach(scheme -> scheme.add(result));
    meanGroupSizes.add(result.meanGroupSize());
    largestGroupSizes.add(result.viewSecondsBySize().lastKey());
  }

  /** Call it once, after the last match, with the tick rate of the matches. */
  public StudySummary summary(OptionalDouble tickHz) {
    Map<String, SchemeSummary> summaries = new LinkedHashMap<>();
    schemes.forEach(scheme -> summaries.put(scheme.scheme, scheme.summary()));
    return new StudySummary(
        List.copyOf(matches),
        summaries,
        Estimate.of(meanGroupSizes.build().toArray()),
        Estimate.of(largestGroupSizes.build().toArray()),
        study.areaTickHz(tickHz));
  }

  /** The delays of all packets of all matches, in a study of latency. */
  public LatencySummary latency() {
    Map<String, LatencySummary.OfScheme> followed = new LinkedHashMap<>();
    List<String> bytesOnly = new ArrayList<>();
    for (SchemeTally tally : schemes) {
      if (tally.delays == null) {
        bytesOnly.add(tally.scheme);
      } else {
        Map<String, ClassSummary> access = new LinkedHashMap<>();
        tally.classes.forEach((name, own) -> access.put(name, own.summary()));
        followed.put(
            tally.scheme, LatencySummary.OfScheme.of(tally.carriedBytes, tally.delays, access));
      }
    }
    return new LatencySummary(DelaySummary.PERCENTS, followed, bytesOnly);
  }

  private final class SchemeTally {
    private final String scheme;
    private final Map<Metric, DoubleStream.Builder> figures = new LinkedHashMap<>();
    private final long[] routerBytes = new long[study.network().routers().size()];
    private final Map<String, ClassTally> classes = new LinkedHashMap<>();
    private @Nullable SchemeDelays delays;
    private long carriedBytes;

    SchemeTally(String scheme) {
      this.scheme = scheme;
    }

    void add(MatchResult result) {
      for (Metric metric : metrics) {
        figures
            .computeIfAbsent(metric, unused -> DoubleStream.builder())
            .add(metric.of(result, scheme));
      }
      Load load = result.load(scheme);
      for (int link = Tree.SERVER_LINK; !result.tree().isClient(link); link++) {
        routerBytes[result.tree().router(link)] += load.downBytes(link) + load.upBytes(link);
      }
      MatchResult.InTransit transit = result.inTransit().get(scheme);
      if (transit != null) {
        delays = delays == null ? new SchemeDelays() : delays;
        delays.add(transit.delays());
        carriedBytes += transit.linkBytes();
        List<String> names = result.tree().accessClasses();
        for (int at = 0; at < names.size(); at++) {
          ClassFigures.add(
              classes.computeIfAbsent(names.get(at), unused -> new ClassTally()),
              result,
              scheme,
              at);
        }
      }
    }

    SchemeSummary summary() {
      Map<String, Estimate> estimates = new LinkedHashMap<>();
      figures.forEach(
          (metric, values) ->
              estimates.put(Names.of(metric), Estimate.of(values.build().toArray())));
      List<Long> means =
          LongStream.of(routerBytes)
              .mapToObj(bytes -> Math.round((double) bytes / matches.size()))
              .toList();
      List<BusyLink> busiest =
          IntStream.range(0, means.size())
              .mapToObj(router -> link(study.network().routers().get(router), means.get(router)))
              .filter(link -> link.bytes() > 0)
              .sorted(Comparator.comparingLong(BusyLink::bytes).reversed())
              .limit(BUSIEST_LINKS)
              .toList();
      return new SchemeSummary(estimates, busiest, means);
    }

    private BusyLink link(Network.Router below, long bytes) {
      return new BusyLink(
          below.parent() == Network.NO_PARENT
              ? Tree.SERVER_NAME
              : study.network().routers().get(below.parent()).name(),
          below.name(),
          bytes);
    }
  }
}
