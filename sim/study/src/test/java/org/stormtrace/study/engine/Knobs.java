package org.stormtrace.study.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.network.access.LastMile;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;

/** Settings as a user types them, so that the reference never reads the study's own records. */
record Knobs(Map<String, String> typed) {
  /** The defaults that docs/models/schemes.md states. */
  private static final Map<String, String> DOCUMENTED =
      Map.ofEntries(
          Map.entry("leave_after_s", "5"),
          Map.entry("join_delay_s", "0.1"),
          Map.entry("shared_share", "1"),
          Map.entry("multicast.report_bytes", "58"),
          Map.entry("multicast.join_bytes", "68"),
          Map.entry("multicast.refresh_s", "60"),
          Map.entry("multicast.leave_delay_s", "2"),
          Map.entry("multicast.robustness", "2"),
          Map.entry("multicast.query_bytes", "54"),
          Map.entry("relay.subscribe_bytes", "50"),
          Map.entry("ndn.signature", "hmac"),
          Map.entry("ndn.face", "udp"),
          Map.entry("ndn.lead_s", "0.05"),
          Map.entry("ndn.cache_s", "1"),
          Map.entry("ndn.refresh_s", "1.5"),
          Map.entry("ndn.only_watched", "false"),
          Map.entry("ndn.name_bytes", "null"),
          Map.entry("ndn.forwarder", "ideal"),
          Map.entry("audience.viewers", "0"),
          Map.entry("interest.radius_m", "250"),
          Map.entry("interest.cell_m", "125"),
          Map.entry("interest.nearby_share", "0.5"),
          Map.entry("interest.tick_hz", "20"));

  static final Knobs NONE = new Knobs(Map.of());

  Knobs with(String key, Object value) {
    Map<String, String> more = new TreeMap<>(typed);
    more.put(key, value.toString());
    return new Knobs(more);
  }

  String text(String key) {
    return Objects.requireNonNull(typed.getOrDefault(key, DOCUMENTED.get(key)), key);
  }

  int whole(String key) {
    return Integer.parseInt(text(key));
  }

  long micros(String key) {
    return new BigDecimal(text(key)).movePointRight(key.endsWith("_ms") ? 3 : 6).longValueExact();
  }

  /** Runs every built-in scheme. */
  MatchResult run(Network network, MatchTrace trace) {
    return study(network).run(trace, share -> {});
  }

  Comparison study(Network network) {
    return study(network, Plugins.NONE);
  }

  Comparison study(Network network, Plugins plugins) {
    StudySettings settings = settings();
    return Comparison.of(
        settings,
        network,
        LastMile.load(settings.access(), key -> null),
        plugins,
        BadInputException::new);
  }

  StudySettings settings() {
    StudySettings settings = StudySettings.DEFAULTS.withSchemes(List.of("all"));
    for (Map.Entry<String, String> entry : typed.entrySet()) {
      settings =
          Binder.overlay(Documents.setting("test", entry.getKey(), entry.getValue()), settings);
    }
    return settings;
  }
}
