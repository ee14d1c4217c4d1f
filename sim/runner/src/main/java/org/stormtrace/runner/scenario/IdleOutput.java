package org.stormtrace.runner.scenario;

import static org.stormtrace.base.settings.Idle.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.settings.Idle;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.Output;

/** Says which settings are {@link Idle} for want of the files, or the rows, that they shape. */
public final class IdleOutput {
  static final String NO_PACKETS = "while only is 'movement'";
  static final String WATCHING = "on what 'watch' shows";

  private IdleOutput() {}

  /** For a command that writes packets in these formats. */
  public static List<String> ofCaptures(Output output, Idle idle) {
    return ofCaptures(output, idle, Optional.empty());
  }

  static List<String> warnings(Settings settings, Purpose purpose, Idle idle) {
    Settings usual = Settings.DEFAULTS;
    Optional<String> watching = when(purpose == Purpose.WATCHING, WATCHING);
    Optional<String> noFiles =
        watching.or(
            () -> when(purpose == Purpose.ROWS || purpose == Purpose.FLEET, "without bundles"));
    Optional<String> noPackets = when(settings.only() != Settings.Only.ALL, NO_PACKETS);
    // A file may serve several commands, so what this one has no use for counts only as a flag.
    Settings shared = noFiles.isPresent() ? usual : settings;

    List<String> lines = new ArrayList<>();
    lines.addAll(idle.ofKey("matches", false, watching));
    lines.addAll(idle.ofKey("only", false, watching));
    for (Format format : settings.format()) {
      lines.addAll(
          idle.ofItem(
              "format",
              Names.of(format),
              !shared.format().equals(usual.format()),
              noFiles.or(() -> noPackets.filter(unused -> !format.holdsMovement()))));
    }
    lines.addAll(ofCaptures(shared.output(), idle, noFiles.or(() -> noPackets)));
    if (!settings.background().isEmpty()) {
      lines.addAll(idle.ofKey("background", watching.isEmpty(), watching.or(() -> noPackets)));
    }
    boolean isFleet = purpose == Purpose.FLEET;
    Optional<String> noStudy = when(!purpose.makesRows() && !isFleet, "where nothing is studied");
    lines.addAll(idle.ofKey("study", false, noStudy));
    for (String section : List.of("sweep", "break_even")) {
      lines.addAll(idle.ofKey(section, false, noStudy.or(() -> when(isFleet, "in a fleet"))));
    }
    lines.addAll(idle.ofKey("fleet", false, when(!isFleet, "outside a fleet")));
    return lines;
  }

  private static List<String> ofCaptures(Output output, Idle idle, Optional<String> noPacketFiles) {
    Optional<String> why =
        noPacketFiles.or(
            () -> when(!output.formats().contains(Format.PCAP), "without the format pcap"));
    return idle.inSection(
        "pcap", PcapSettings.DEFAULTS, List.of(new Idle.Use(output.pcap(), key -> why)));
  }
}
