package org.stormtrace.study.scheme;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.stormtrace.base.plugin.Contract;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.study.DeliveryScheme;

/** The schemes that come with stormtrace. Every list of them that users see is made from this. */
public final class BuiltInSchemes {
  /** The scheme that always runs, and that savings are measured against. */
  public static final String BASELINE = "unicast";

  /** With their default settings, in the order of a study's results. Add a new one at the end. */
  public static final List<DeliveryScheme> ALL =
      List.of(
          new Unicast(),
          new UnicastLeave(),
          new Multicast(),
          new Relay(),
          new Ndn(),
          new NdnPush(),
          new AreaMulticast(),
          new AreaPubSub());

  public static final List<String> NAMES = ALL.stream().map(DeliveryScheme::name).toList();

  /** The schemes that send nearby players' updates by cells. */
  public static final List<String> AREA_NAMES = namesOf(AreaScheme.class::isInstance);

  /** The schemes that send to IP multicast groups. */
  public static final List<String> GROUP_NAMES =
      namesOf(scheme -> scheme instanceof Multicast || scheme instanceof AreaScheme);

  public static final List<String> NDN_NAMES =
      namesOf(scheme -> scheme instanceof Ndn || scheme instanceof NdnPush);

  public static final Contract<DeliveryScheme> CONTRACT =
      new Contract<>(
          DeliveryScheme.class,
          "delivery scheme",
          "study.schemes",
          ALL.stream()
              .map(scheme -> new Contract.BuiltIn(scheme.name(), scheme.getClass()))
              .toList());

  private BuiltInSchemes() {}

  private static List<String> namesOf(Predicate<DeliveryScheme> kind) {
    return ALL.stream().filter(kind).map(DeliveryScheme::name).toList();
  }

  static ComponentSettings defaultSettings() {
    Map<String, DeliveryScheme> byName = new LinkedHashMap<>();
    ALL.forEach(scheme -> byName.put(scheme.name(), scheme));
    return ComponentSettings.of(byName);
  }
}
