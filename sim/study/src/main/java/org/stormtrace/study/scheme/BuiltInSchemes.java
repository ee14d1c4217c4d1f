package org.stormtrace.study.scheme;

import java.util.List;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.cost.Share;

/** The schemes that come with stormtrace. Every list of them that users see is made from this. */
public final class BuiltInSchemes {
  /** The scheme that always runs, and that savings are measured against. */
  public static final String BASELINE = "unicast";

  /** In the order of a study's results. */
  public static final List<String> NAMES =
      under(StudySettings.DEFAULTS).stream().map(DeliveryScheme::name).toList();

  /** Those that send nearby players' updates by cells, and so read the interest settings. */
  public static final List<String> AREA_NAMES =
      under(StudySettings.DEFAULTS).stream()
          .filter(AreaScheme.class::isInstance)
          .map(DeliveryScheme::name)
          .toList();

  private BuiltInSchemes() {}

  /** A new scheme takes one line here, at the end. */
  public static List<DeliveryScheme> under(StudySettings settings) {
    Share shared = Share.of(settings.sharedShare());
    return List.of(
        new Unicast(),
        new UnicastLeave(settings.leaveAfterS()),
        new Multicast(settings),
        new Relay(settings.relay(), shared),
        new Ndn(settings.ndn(), shared),
        new NdnPush(settings.ndn(), shared),
        new AreaMulticast(settings),
        new AreaPubSub(settings));
  }
}
