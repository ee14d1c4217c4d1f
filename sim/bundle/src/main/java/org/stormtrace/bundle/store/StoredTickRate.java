package org.stormtrace.bundle.store;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;

/** Finds the server's tick rate in a stored scenario of any format version. */
public final class StoredTickRate {
  /** The time between ticks in the built-in model {@code measured}, and in its forerunners. */
  private static final int MEASURED_TICK_US = 50_133;

  private StoredTickRate() {}

  /**
   * Empty if a plug-in made the packets, since {@code traffic.tick_hz} has no effect on plug-ins.
   *
   * @param modelFile gives the content of the file that the setting {@code model} names, or nothing
   *     for a built-in model
   */
  public static OptionalDouble of(Node scenario, Function<String, Optional<Node>> modelFile) {
    Optional<String> chosen = given(scenario, "traffic.model").map(Node::text);
    boolean choosesPaper = chosen.equals(Optional.of(PaperTraffic.NAME));
    boolean choosesFitted = chosen.equals(Optional.of(FittedTraffic.NAME));
    if (chosen.isPresent() && !choosesPaper && !choosesFitted) {
      return OptionalDouble.empty();
    }
    Optional<Node> setRate = given(scenario, "traffic.tick_hz");
    if (setRate.isPresent()) {
      return number(setRate.get());
    }
    String model = scenario.get("model").text();
    Optional<Node> file = modelFile.apply(model);
    Optional<Node> fitted = file.flatMap(content -> given(content, "traffic"));
    boolean hasFittedTraffic =
        file.isPresent() ? fitted.isPresent() : !model.equals(PaperTraffic.NAME);
    if (choosesPaper || (!choosesFitted && !hasFittedTraffic)) {
      return number(scenario.get("traffic").get("down_packets_per_s").get("mean"));
    }
    return OptionalDouble.of(1e6 / fitted.map(StoredTickRate::tickUs).orElse(MEASURED_TICK_US));
  }

  private static int tickUs(Node traffic) {
    return Binder.readInt(
        traffic.get("down").get("tick_us"), Downstream.MIN_TICK_US, Downstream.MAX_TICK_US);
  }

  private static Optional<Node> given(Node settings, String key) {
    return settings.at(key).filter(value -> !value.isNull());
  }

  private static OptionalDouble number(Node value) {
    return OptionalDouble.of(value.as(Numbers::parse).doubleValue());
  }
}
