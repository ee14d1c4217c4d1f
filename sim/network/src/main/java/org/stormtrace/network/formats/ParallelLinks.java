package org.stormtrace.network.formats;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Rates;
import org.stormtrace.network.formats.LinkDelays.Timed;
import org.stormtrace.network.formats.TopologyBuilder.Edge;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Topology.Direction;

/**
 * Makes one link of all that lead from one router to another, whatever their order in the file.
 *
 * <p>Only the shortest links count, and their rates and queues are added. A link without a rate
 * adds the default rate. Without that default, a study of delay is refused unless the known rates
 * reach 1 Gbit/s, because a slow backup link would otherwise stand for the whole connection.
 */
record ParallelLinks(TopologyBuilder draft, boolean byMetric) {
  /** No match fills this rate, so a further link of unknown rate beside it changes little. */
  private static final double AMPLE_BPS = 1e9;

  /** The links that routes would take, which are equally short. */
  List<Timed> shortest(List<Timed> parallel) {
    Comparator<Timed> length =
        Comparator.comparingLong((Timed link) -> byMetric ? link.metric() : 0)
            .thenComparingLong(Timed::delayUs);
    Timed least = Collections.min(parallel, length);
    return parallel.stream().filter(link -> length.compare(link, least) == 0).toList();
  }

  Direction merge(int from, int to, List<Timed> parallel, boolean exists) {
    List<Timed> used = shortest(parallel);
    LinkCapacity sum = draft.forLatency ? sum(used) : LinkCapacity.UNSTATED;
    return new Direction(
        new Link(
            from,
            to,
            used.get(0).delayUs(),
            sum.rateBps(),
            sum.queuePackets(),
            sum.loss(),
            sum.jitterUs()),
        parallel.stream().mapToLong(Timed::metric).min().orElseThrow(),
        exists);
  }

  private LinkCapacity sum(List<Timed> links) {
    List<LinkCapacity> all = links.stream().map(link -> link.edge().capacity().get()).toList();
    List<LinkCapacity> parts = draft.repeatsAreOneLink ? all.stream().distinct().toList() : all;
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Optional<Double> defaultBps = draft.settings.defaultBps();
    double[] ratesBps =
        parts.stream()
            .mapToDouble(part -> part.rateBps().or(() -> defaultBps).orElse(0.0))
            .toArray();
    // Sorted, since the last digit of a sum depends on its order.
    double sumBps = Arrays.stream(ratesBps).sorted().sum();
    long rated = parts.stream().filter(part -> part.rateBps().isPresent()).count();
    if (rated > 0 && rated < parts.size() && defaultBps.isEmpty()) {
      requireAmple(sumBps, links);
    }

    return new LinkCapacity(
        sumBps > 0 ? Optional.of(Math.min(sumBps, Capacity.MAX_BPS)) : Optional.empty(),
        queuePackets(parts),
        mean(parts, ratesBps, LinkCapacity::loss),
        Math.round(mean(parts, ratesBps, part -> (double) part.jitterUs())));
  }

  /** Weighted by the links' rates, if they have any. */
  private static double mean(
      List<LinkCapacity> parts, double[] ratesBps, ToDoubleFunction<LinkCapacity> value) {
    double sumBps = Arrays.stream(ratesBps).sorted().sum();
    return IntStream.range(0, parts.size())
        .mapToDouble(
            at ->
                value.applyAsDouble(parts.get(at))
                    * (sumBps > 0 ? ratesBps[at] / sumBps : 1.0 / parts.size()))
        .sorted()
        .sum();
  }

  private void requireAmple(double knownBps, List<Timed> links) {
    if (knownBps < AMPLE_BPS) {
      Stream<Edge> edges = links.stream().map(Timed::edge);
      Edge unrated =
          edges.filter(edge -> edge.capacity().get().rateBps().isEmpty()).findFirst().orElseThrow();
      throw draft.fault(
          unrated.line(),
          "this link has no rate to add to the %s of the links parallel to it; give it one, or set network.default_bps"
              .formatted(Rates.text(knownBps)));
    }
    draft.warnings.add("a link without a rate adds nothing to the rate of links parallel to it");
  }

  private OptionalInt queuePackets(List<LinkCapacity> parts) {
    if (parts.stream().allMatch(part -> part.queuePackets().isEmpty())) {
      return OptionalInt.empty();
    }
    int sum =
        parts.stream()
            .mapToInt(part -> part.queuePackets().orElse(draft.settings.queuePackets()))
            .sum();
    return OptionalInt.of(Math.min(sum, Capacity.MAX_QUEUE_PACKETS));
  }
}
