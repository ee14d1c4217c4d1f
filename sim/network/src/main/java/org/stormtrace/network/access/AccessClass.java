package org.stormtrace.network.access;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.GilbertLoss;

/**
 * One kind of access link, as a user describes it. A rate, delay or queue that it leaves out is
 * that of the network's settings.
 *
 * @param share of the clients; classes without one divide the rest equally
 * @param loss with {@code jitterMs} and the delay, the same in both directions
 */
public record AccessClass(
    String name,
    Optional<Double> share,
    Optional<Double> downBps,
    Optional<Double> upBps,
    Optional<String> downTrace,
    Optional<String> upTrace,
    Optional<Double> delayMs,
    Optional<String> delayTrace,
    Optional<Double> delayTraceStepMs,
    Optional<Double> jitterMs,
    Optional<Double> loss,
    Optional<Double> lossBurst,
    Optional<Integer> queuePackets,
    Optional<Double> traceOffsetS) {
  public static final int MAX_CLASSES = 16;

  /** The one class of a study that lists none. */
  public static final AccessClass DEFAULT =
      Binder.read(Documents.plainSetting("access", "name", "default"), AccessClass.class);

  private static final int MAX_NAME_CHARS = 40;

  /** Thirds may be written as 0.33. */
  private static final double SUM_TOLERANCE = 0.0101;

  public AccessClass {
    name = name.strip();
    Check.that(
        name.length() <= MAX_NAME_CHARS
            && !keyOf(name).isEmpty()
            && !name.matches("(?s).*\\p{Cc}.*"),
        "name",
        "must be one line of at most " + MAX_NAME_CHARS + " characters, with a letter or a digit");
    downTrace = downTrace.filter(file -> !file.isBlank());
    upTrace = upTrace.filter(file -> !file.isBlank());
    delayTrace = delayTrace.filter(file -> !file.isBlank());
    checkNotBoth("down_bps", downBps, "down_trace", downTrace);
    checkNotBoth("up_bps", upBps, "up_trace", upTrace);
    checkNotBoth("delay_ms", delayMs, "delay_trace", delayTrace);
    Capacity.checkRate("down_bps", downBps);
    Capacity.checkRate("up_bps", upBps);
    share.ifPresent(value -> Check.range("share", value, 0, 1));
    delayMs.ifPresent(value -> Check.range("delay_ms", value, 0, 10_000));
    delayTraceStepMs.ifPresent(
        value -> Check.range("delay_trace_step_ms", value, 0.001, 3_600_000));
    jitterMs.ifPresent(value -> Check.range("jitter_ms", value, 0, 10_000));
    loss.ifPresent(value -> Check.range("loss", value, 0, 1));
    lossBurst.ifPresent(value -> checkBurst(value, loss.orElse(0.0)));
    queuePackets.ifPresent(
        value -> Check.range("queue_packets", value, 0, Capacity.MAX_QUEUE_PACKETS));
    traceOffsetS.ifPresent(
        value -> Check.range("trace_offset_s", value, 0, TraceFiles.MAX_PERIOD_S));
  }

  private static void checkNotBoth(String key, Optional<?> value, String other, Optional<?> trace) {
    Check.that(
        value.isEmpty() || trace.isEmpty(),
        other,
        "takes the place of " + key + "; leave one out, or set it to null");
  }

  private static void checkBurst(double meanBurst, double loss) {
    Check.range("loss_burst", meanBurst, 1, 1_000_000);
    Check.that(loss < 1, "loss_burst", "cannot be given with a loss of 1, whose run never ends");
    double shortest = Numbers.round(GilbertLoss.shortestBurst(loss), 6);
    Check.that(
        meanBurst >= shortest,
        "loss_burst",
        "must be at least loss / (1 - loss), which is " + Numbers.text(shortest));
  }

  /** Refuses a list of classes that cannot be told apart, or whose shares cannot be used. */
  public static void checkAll(String key, List<AccessClass> classes) {
    Check.that(classes.size() <= MAX_CLASSES, key, "may list at most " + MAX_CLASSES + " classes");
    Set<String> keys = new HashSet<>();
    for (AccessClass each : classes) {
      Check.that(
          keys.add(keyOf(each.name)),
          key + "." + keys.size() + ".name",
          Names.quote(each.name) + " is an earlier class's name, but for case and punctuation");
    }
    double sum = statedShares(classes);
    boolean hasRest = classes.stream().anyMatch(each -> each.share.isEmpty());
    Check.that(
        classes.isEmpty() || (sum <= 1 + SUM_TOLERANCE && (hasRest || sum >= 1 - SUM_TOLERANCE)),
        key,
        "the shares add up to %s, not 1; a class without a share takes the rest"
            .formatted(Numbers.text(Numbers.round(sum, 6))));
  }

  private static double statedShares(List<AccessClass> classes) {
    return classes.stream().mapToDouble(each -> each.share.orElse(0.0)).sum();
  }

  /** Each class's share of the clients. They add up to 1. */
  public static double[] shares(List<AccessClass> classes) {
    double stated = statedShares(classes);
    long without = classes.stream().filter(each -> each.share.isEmpty()).count();
    double rest = without == 0 ? 0 : Math.max(0, 1 - stated);
    return classes.stream()
        .mapToDouble(each -> each.share.orElse(rest / (double) without) / (stated + rest))
        .toArray();
  }

  /** A class's name as a part of a column's name: {@code Wi-Fi} is {@code wi_fi}. */
  public static String keyOf(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]+", "_")
        .replaceAll("^_|_$", "");
  }

  /** The trace files as they were typed, by their keys. */
  public Map<String, String> traces() {
    Map<String, String> traces = new LinkedHashMap<>();
    downTrace.ifPresent(file -> traces.put("down_trace", file));
    upTrace.ifPresent(file -> traces.put("up_trace", file));
    delayTrace.ifPresent(file -> traces.put("delay_trace", file));
    return traces;
  }

  public boolean hasDelay() {
    return delayMs.isPresent() || delayTrace.isPresent();
  }

  /** How many of the two directions have a rate or a trace of their own. */
  public long ratedDirections() {
    return Stream.of(downBps, upBps, downTrace, upTrace).filter(Optional::isPresent).count();
  }

  /** The keys that are given but have no effect, each with the reason. */
  public Map<String, String> unusedKeys(boolean networkRatesClients) {
    Map<String, String> unused = new LinkedHashMap<>();
    if (delayTraceStepMs.isPresent() && delayTrace.isEmpty()) {
      unused.put("delay_trace_step_ms", "without a delay_trace");
    }
    if (lossBurst.isPresent() && loss.isEmpty()) {
      unused.put("loss_burst", "without a loss");
    }
    if (queuePackets.isPresent() && ratedDirections() == 0 && !networkRatesClients) {
      unused.put("queue_packets", "on a link without a rate");
    }
    if (traceOffsetS.isPresent() && traces().isEmpty()) {
      unused.put("trace_offset_s", "without a trace");
    }
    return unused;
  }
}
