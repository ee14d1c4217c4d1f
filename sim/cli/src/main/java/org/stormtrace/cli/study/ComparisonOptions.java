package org.stormtrace.cli.study;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER_HEADING;

import org.stormtrace.cli.terminal.SettingOptions;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The flags that say what a study compares. */
final class ComparisonOptions extends SettingOptions {
  ComparisonOptions() {
    flag("--schemes", "LIST", "study.schemes")
        .type(String[].class)
        .completionCandidates(BuiltInSchemes.NAMES)
        .description(
            "Any of ${COMPLETION-CANDIDATES}, or a plug-in's, with commas; or all of them by 'all'."
                + " Default: those marked * below.");
    toggle("--latency", "study.latency")
        .description(
            "Also send every packet through the links' queues, and give each player's delay, loss"
                + " and stalls. Rates come from the topology's file, from the classes in the"
                + " setting access, and from network.server_bps, access_bps and default_bps.");
  }

  /** Lets the built-in schemes describe themselves, below the options of a command's help. */
  @Spec(Spec.Target.MIXEE)
  void describeSchemes(CommandSpec command) {
    command.usageMessage().sectionMap().put(SECTION_KEY_FOOTER_HEADING, help -> schemesHelp());
  }

  private static String schemesHelp() {
    StringBuilder text = new StringBuilder("%nSchemes:%n".formatted());
    for (DeliveryScheme scheme : BuiltInSchemes.ALL) {
      boolean isDefault = StudySettings.DEFAULTS.schemeNames().contains(scheme.name());
      text.append("  %-17s%s%n".formatted(scheme.name() + (isDefault ? " *" : ""), scheme.help()));
    }
    return text.toString();
  }
}
