package org.stormtrace.fit.hmm;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.traffic.background.shooter.MixtureComponent;
import org.stormtrace.traffic.background.shooter.MixtureComponent.Family;
import org.stormtrace.traffic.background.shooter.PacketSize;
import org.stormtrace.traffic.background.shooter.ServerState;

/** Where training starts: the paper's families, placed by the data's quantiles. */
final class InitialModel {
  private InitialModel() {}

  static List<ServerState> states(ObservedValues sizes, ObservedValues gaps) {
    double shortShare = shortShare(gaps);
    List<MixtureComponent> between = spread(gaps, Family.LOGNORMAL, 3, shortShare, 0.3);
    double pauseMs =
        Math.min(3.6e6, Math.max(gaps.quantile(0.9995), 10 * between.get(1).location()));
    PacketSize update = payload(sizes, spread(sizes, Family.EXTREME, 2, 0, width(sizes)));
    double rangeBytes = sizes.max() - sizes.min() + 0.5;
    PacketSize any = payload(sizes, MixtureComponent.only(Family.UNIFORM, sizes.min(), rangeBytes));
    List<Double> next = List.of(0.49, 0.49, 0.01, 0.01);
    List<MixtureComponent> brief =
        MixtureComponent.only(Family.LOGNORMAL, gaps.quantile(shortShare / 2), 1);
    List<MixtureComponent> pause = MixtureComponent.only(Family.LOGNORMAL, pauseMs, 0.7);
    List<MixtureComponent> stray =
        MixtureComponent.only(Family.EXPONENTIAL, 0, between.get(0).location());
    return List.of(
        new ServerState(brief, update, false, next),
        new ServerState(between, update, false, next),
        new ServerState(pause, update, false, next),
        new ServerState(stray, any, false, next));
  }

  static List<MixtureComponent> clientGaps(ObservedValues gaps) {
    return spread(gaps, Family.LOGNORMAL, 6, 0, 0.5);
  }

  static List<MixtureComponent> clientSizes(ObservedValues sizes) {
    return spread(sizes, Family.NORMAL, 4, 0, width(sizes));
  }

  /** Payloads kept within the range that the data has. */
  static PacketSize payload(ObservedValues sizes, List<MixtureComponent> parts) {
    return PacketSize.payload(parts, (int) sizes.min(), (int) sizes.max());
  }

  private static double width(ObservedValues sizes) {
    return 1 + (sizes.quantile(0.9) - sizes.quantile(0.1)) / 4;
  }

  // Scales differ, so that training can separate components that start at the same value.
  private static List<MixtureComponent> spread(
      ObservedValues observed, Family family, int count, double above, double scale) {
    List<MixtureComponent> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double location = observed.quantile(above + (1 - above) * (i + 0.5) / count);
      parts.add(new MixtureComponent(1.0 / count, family, location, scale * (1 + 0.25 * i)));
    }
    return parts;
  }

  // The share of gaps below the cut that best splits their logarithms in two (Otsu's method).
  private static double shortShare(ObservedValues gaps) {
    int n = gaps.index.length;
    double mean = 0;
    for (int i = 0; i < gaps.logs.length; i++) {
      mean += gaps.counts[i] * gaps.logs[i] / n;
    }
    double below = 0;
    double lead = 0;
    double best = 0;
    double share = 0.5;
    for (int i = 0; i < gaps.logs.length - 1; i++) {
      below += gaps.counts[i];
      lead += gaps.counts[i] * (gaps.logs[i] - mean);
      double split = lead * lead / (below * (n - below));
      if (split > best) {
        best = split;
        share = below / n;
      }
    }
    return share;
  }
}
