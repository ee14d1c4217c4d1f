package org.stormtrace.experiment.scenario;

import java.util.List;
import org.stormtrace.base.settings.SettingsUse;

/** What a command makes of a scenario's matches, which decides the settings that it reads. */
public enum Purpose {
  BUNDLES,
  /** A campaign's rows, and no file of a match. */
  ROWS,
  ROWS_AND_BUNDLES,
  /** The load of all matches together, and no file of a match. */
  FLEET,
  /** One match over real sockets. */
  LIVE,

  /** One battle on the screen. */
  WATCHING;

  /** Notes the settings that are meant for other commands. */
  public SettingsUse applyTo(SettingsUse run) {
    if (this == WATCHING) {
      run.leavesToOthers(
          "on what 'watch' shows",
          List.of("matches", "only", "format", "pcap", "background", "spectators", "traffic"));
    }
    if (this == LIVE) {
      run.leavesToOthers(
          "in a live run", List.of("matches", "format", "pcap", "sweep", "break_even"));
    }
    if (this == ROWS || this == FLEET) {
      run.leavesToOthers("without bundles", List.of("format", "pcap"));
    }
    if (this == BUNDLES || this == WATCHING) {
      run.leavesToOthers("where nothing is studied", List.of("study", "sweep", "break_even"));
    }
    return this == FLEET
        ? run.leavesToOthers("in a fleet", List.of("sweep", "break_even"))
        : run.leavesToOthers("outside a fleet", List.of("fleet"));
  }
}
