package org.stormtrace.experiment.scenario;

import java.util.List;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.scheme.StudySettings;

/** What a scenario file may hold beside the settings of its matches. */
public record ExperimentSettings(
    @About("For 'study', 'campaign' and 'fleet'.") StudySettings study,
    @About(
            "For 'campaign': settings by dotted key, each with its values, as in {players: [50,"
                + " 100], study.join_delay_s: [0, 1]}.")
        Object sweep,
    @About(
            "For 'campaign': settings whose value is sought at which a saving is 0, as in [{key:"
                + " study.audience.viewers, from: 0, to: 1000, figure: ndn_egress_saving}].")
        Object breakEven,
    @About("For 'fleet'.") FleetSettings fleet) {
  public static final ExperimentSettings DEFAULTS =
      new ExperimentSettings(StudySettings.DEFAULTS, List.of(), List.of(), FleetSettings.DEFAULTS);

  /** Binds the settings of the matches, and checks the other sections. */
  public static Settings check(Node document) {
    return Binder.overlayBeside(document, Settings.DEFAULTS, DEFAULTS);
  }
}
