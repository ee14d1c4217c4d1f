package org.stormtrace.experiment.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.network.access.AccessClass;

/** Puts access classes into words. */
final class AccessWords {
  private AccessWords() {}

  /** Such as {@code 60% fibre (down 100 Mbit/s, 4 ms), 40% lte (down lte.down, 25 ms)}. */
  static String of(List<AccessClass> classes) {
    double[] shares = AccessClass.shares(classes);
    return IntStream.range(0, shares.length)
        .mapToObj(
            at -> Numbers.text(Numbers.round(100 * shares[at], 1)) + "% " + of(classes.get(at)))
        .collect(Collectors.joining(", "));
  }

  private static String of(AccessClass own) {
    String runs = own.lossBurst().map(length -> " in runs of " + Numbers.text(length)).orElse("");
    String parts =
        Stream.of(
                rate("down ", own.downBps(), own.downTrace()),
                rate("up ", own.upBps(), own.upTrace()),
                own.delayMs().map(ms -> Numbers.text(ms) + " ms"),
                own.delayTrace().map(file -> "delay " + fileName(file)),
                own.jitterMs().map(ms -> "jitter " + Numbers.text(ms) + " ms"),
                own.loss()
                    .map(loss -> "loss " + Numbers.text(Numbers.round(100 * loss, 9)) + "%" + runs),
                own.queuePackets().map(packets -> "queue " + packets),
                own.traceOffsetS().map(seconds -> "from " + Numbers.text(seconds) + " s"))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(", "));
    return own.name() + (parts.isEmpty() ? "" : " (" + parts + ")");
  }

  private static Optional<String> rate(
      String direction, Optional<Double> bps, Optional<String> trace) {
    return bps.map(Rates::text)
        .or(() -> trace.map(AccessWords::fileName))
        .map(words -> direction + words);
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
