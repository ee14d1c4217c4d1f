package org.stormtrace.study.scheme;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.area.InterestSettings;
import org.stormtrace.study.audience.AudienceSettings;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.DelayLimits;
import org.stormtrace.study.ndn.NdnSettings;

/**
 * All that decides a study, beside its matches and the settings of plug-ins.
 *
 * @param ofSchemes the built-in schemes' own settings, such as {@code study.relay}. The others are
 *     the study's, or are shared by several schemes.
 */
public record StudySettings(
    @About("Any of {schemes}, a plug-in's name, or all. Unicast, the baseline, always runs.")
        List<String> schemes,
    @About("In unicast-leave, spectators leave this long after their team is out. [paper]")
        int leaveAfterS,
    @About(
            "Time until a multicast tree carries a new member, which gets unicast meanwhile; 0 is"
                + " the ideal. [ours]")
        double joinDelayS,
    @About("The share of a view's payload that is the same for all who watch it, from 0 to 1.")
        double sharedShare,
    @About("Also sends every packet through the links' queues, and gives delay and loss.")
        boolean latency,
    NetworkSettings network,
    MulticastSettings multicast,
    ComponentSettings ofSchemes,
    NdnSettings ndn,
    AudienceSettings audience,
    InterestSettings interest) {
  /** The section of a scenario file that holds these settings. */
  public static final String SECTION = "study";

  public static final StudySettings DEFAULTS =
      new StudySettings(
          List.of("unicast", "unicast-leave", "multicast", "relay", "ndn", "ndn-push"),
          5,
          0.1,
          1,
          false,
          NetworkSettings.DEFAULTS,
          new MulticastSettings(58, 68, 60),
          BuiltInSchemes.defaultSettings(),
          NdnSettings.DEFAULTS,
          AudienceSettings.DEFAULTS,
          InterestSettings.DEFAULTS);

  /** Multicast's control messages. */
  public record MulticastSettings(
      @About("A frame that joins, refreshes or leaves on a client's link. [IGMPv3, one source]")
          int reportBytes,
      @About("The same between routers. [PIM, one source]") int joinBytes,
      @About("Time between refreshes. [PIM's default]") double refreshS) {
    public MulticastSettings {
      Check.range("report_bytes", reportBytes, 0, 1514);
      Check.range("join_bytes", joinBytes, 0, 1514);
      Check.range("refresh_s", refreshS, 0.001, 86_400);
    }
  }

  public StudySettings {
    // Files spell a scheme with underscores, as in unicast_leave. No name has one of its own.
    schemes =
        schemes.stream()
            .flatMap(typed -> Stream.of(typed.split(",", -1)))
            .map(name -> name.strip().toLowerCase(Locale.ROOT).replace('-', '_'))
            .toList();
    Check.range("leave_after_s", leaveAfterS, 0, 1_000_000);
    Check.range("join_delay_s", joinDelayS, 0, 3600);
    Check.range("shared_share", sharedShare, 0, 1);
    Check.that(
        !latency || audience.viewers() <= DelayLimits.MAX_VIEWERS,
        "audience.viewers",
        DelayLimits.beyond(DelayLimits.MAX_VIEWERS, "with latency"));
  }

  /**
   * A match as the engines show it to a scheme, from which a built-in one takes shared settings.
   */
  public interface Holder extends DeliveryScheme.Context {
    StudySettings settings();
  }

  /** The settings under which a match is studied. */
  static StudySettings of(DeliveryScheme.Context match) {
    return ((Holder) match).settings();
  }

  /** The part of a view's payload that is the same for all who watch it. */
  Share shared() {
    return Share.of(sharedShare);
  }

  /** The schemes as they call themselves, with hyphens. */
  public List<String> schemeNames() {
    return schemes.stream().map(name -> name.replace('_', '-')).toList();
  }

  /** Whether some scheme sends nearby players' updates at a tick rate. */
  public boolean sendsAreaUpdates() {
    return interest.nearbyShare() > 0
        && schemeNames().stream().anyMatch(BuiltInSchemes.AREA_NAMES::contains);
  }

  public StudySettings withSchemes(List<String> names) {
    return Binder.with(this, Map.of("schemes", names));
  }
}
