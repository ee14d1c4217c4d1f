package org.stormtrace.study.scheme;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.network.access.AccessClass;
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
    @About(
            "Classes of access links, such as [{name: lte, share: 0.4, down_trace: lte.down,"
                + " up_bps: 5Mbps, delay_ms: 25}, {name: fibre, delay_ms: 4}]. Their other keys are"
                + " down_bps, up_trace, delay_trace, delay_trace_step_ms, jitter_ms, loss,"
                + " loss_burst, queue_packets and trace_offset_s. Paths are relative to this file."
                + " Without classes, all links are as under network.")
        @UnusedIf("study.latency=false")
        List<AccessClass> access,
    @About(
            "A client is stalled while a newer packet than any that it has is this long overdue."
                + " [ours]")
        @UnusedIf("study.latency=false")
        double stallMs,
    @About(
            "The players whose delay a study writes second by second. If none is listed, they are"
                + " the longest survivors of the access classes.")
        @UnusedIf("study.latency=false")
        List<Integer> timelinePlayers,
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
          List.of(),
          100,
          List.of(),
          NetworkSettings.DEFAULTS,
          new MulticastSettings(58, 68, 60, 2, 2, 54),
          BuiltInSchemes.defaultSettings(),
          NdnSettings.DEFAULTS,
          AudienceSettings.DEFAULTS,
          InterestSettings.DEFAULTS);

  /** How multicast groups are joined, kept and left. */
  public record MulticastSettings(
      @About("A frame that joins, refreshes or leaves on a client's link. [IGMPv3, one source]")
          int reportBytes,
      @About("The same between routers. [PIM, one source]") int joinBytes,
      @About("Time between refreshes. [PIM's default]") double refreshS,
      @About("How long a group's data keeps coming after a leave; 0 is the ideal. [Linux bridge]")
          double leaveDelayS,
      @About(
              "How often a client sends each join and leave, and how many queries follow a leave."
                  + " [IGMPv3's default]")
          int robustness,
      @About("A query, which comes down a client's link after a leave; 0 for none. [Linux bridge]")
          int queryBytes) {
    public MulticastSettings {
      Check.range("report_bytes", reportBytes, 0, 1514);
      Check.range("join_bytes", joinBytes, 0, 1514);
      Check.range("refresh_s", refreshS, 0.001, 86_400);
      Check.range("leave_delay_s", leaveDelayS, 0, 60);
      Check.range("robustness", robustness, 1, 7);
      Check.range("query_bytes", queryBytes, 0, 1514);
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
    AccessClass.checkAll("access", access);
    for (int at = 0; at < access.size(); at++) {
      AccessClass own = access.get(at);
      Check.that(
          own.queuePackets().orElse(network.queuePackets()) > 0
              || own.downTrace().or(own::upTrace).isEmpty(),
          "access." + at + ".queue_packets",
          "must be at least 1 with a trace, since every packet waits for a delivery");
    }
    Check.range("stall_ms", stallMs, 0, 3_600_000);
    timelinePlayers.forEach(
        player -> Check.range("timeline_players", player, 0, DelayLimits.MAX_PLAYERS - 1));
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

  /** The access classes in use, of which there is at least one. */
  public List<AccessClass> accessClasses() {
    return latency && !access.isEmpty() ? access : List.of(AccessClass.DEFAULT);
  }

  public boolean hasAnyScheme(List<String> names) {
    return schemeNames().stream().anyMatch(names::contains);
  }

  /** Whether some scheme sends nearby players' updates at a tick rate. */
  public boolean sendsAreaUpdates() {
    return interest.nearbyShare() > 0 && hasAnyScheme(BuiltInSchemes.AREA_NAMES);
  }

  public StudySettings withSchemes(List<String> names) {
    return Binder.with(this, Map.of("schemes", names));
  }
}
