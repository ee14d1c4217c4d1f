package org.stormtrace.study.cost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.ViewPacket;

/** Keeps what a scheme has worked out for each view's receivers, until those change. */
public final class ByReceivers<T> {
  private record Kept<T>(ViewPacket.Receivers receivers, T value) {}

  private final Function<ViewPacket.Receivers, T> maker;
  private final List<@Nullable Kept<T>> byView;

  public ByReceivers(DeliveryScheme.Context match, Function<ViewPacket.Receivers, T> maker) {
    this.maker = maker;
    this.byView = new ArrayList<>(Collections.nCopies(match.record().players(), null));
  }

  public T of(ViewPacket packet) {
    Kept<T> kept = byView.get(packet.view());
    if (kept == null || kept.receivers() != packet.receivers()) {
      kept = new Kept<>(packet.receivers(), maker.apply(packet.receivers()));
      byView.set(packet.view(), kept);
    }
    return kept.value();
  }
}
