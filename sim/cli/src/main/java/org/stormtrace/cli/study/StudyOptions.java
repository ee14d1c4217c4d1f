package org.stormtrace.cli.study;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER_HEADING;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that set up a study. Their values are checked where a file's are. */
final class StudyOptions {
  @Option(
      names = "--topology",
      paramLabel = "NETWORK",
      description =
          "star, isp, or a GraphML, GML, node-link JSON, ndnSIM or Mini-NDN file, gzipped or not."
              + " Default: isp.")
  @Nullable String topology;

  @Option(
      names = "--server",
      paramLabel = "NAME",
      description = "The server's router. Default: the centre.")
  @Nullable String server;

  @Option(
      names = "--placement-seed",
      paramLabel = "N",
      description = "Places the clients. Default: 1.")
  @Nullable String placementSeed;

  @Option(
      names = "--schemes",
      paramLabel = "LIST",
      completionCandidates = SchemeNames.class,
      description =
          "Any of ${COMPLETION-CANDIDATES}, or a plug-in's, with commas; or all of them by 'all'."
              + " Default: those marked * below.")
  List<String> schemes = new ArrayList<>();

  @Option(
      names = "--viewers",
      paramLabel = "N",
      description = "An outside audience that watches the players, of up to 1000000. Default: 0.")
  @Nullable String viewers;

  @Option(
      names = "--join-delay",
      paramLabel = "SECONDS",
      description = "Until a multicast tree carries a new member; 0 is the ideal. Default: 0.1.")
  @Nullable String joinDelay;

  @Option(
      names = "--shared-share",
      paramLabel = "SHARE",
      description =
          "The share of a view's payload that all its watchers have in common. Default: 1.")
  @Nullable String sharedShare;

  @Option(
      names = "--signature",
      paramLabel = "TYPE",
      description = "NDN's: digest, hmac, ed25519, ecdsa or rsa. Default: hmac.")
  @Nullable String signature;

  @Option(
      names = "--face",
      paramLabel = "TYPE",
      description = "NDN over ethernet or udp. Default: udp.")
  @Nullable String face;

  /** For the help and for the shell's completion. */
  static final class SchemeNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return BuiltInSchemes.NAMES.iterator();
    }
  }

  /** Lets the built-in schemes describe themselves, below the options of a command's help. */
  @Spec(Spec.Target.MIXEE)
  void describeSchemes(CommandSpec command) {
    command.usageMessage().sectionMap().put(SECTION_KEY_FOOTER_HEADING, help -> schemesHelp());
  }

  private static String schemesHelp() {
    StringBuilder text = new StringBuilder("%nSchemes:%n".formatted());
    for (DeliveryScheme scheme : BuiltInSchemes.under(StudySettings.DEFAULTS)) {
      boolean isDefault = StudySettings.DEFAULTS.schemeNames().contains(scheme.name());
      text.append("  %-17s%s%n".formatted(scheme.name() + (isDefault ? " *" : ""), scheme.help()));
    }
    return text.toString();
  }

  Flags addTo(Flags flags) {
    return flags
        .add("--topology", "study.network.topology", topology)
        .add("--server", "study.network.server", server)
        .add("--placement-seed", "study.network.seed", placementSeed)
        .addJoined("--schemes", "study.schemes", schemes)
        .add("--viewers", "study.audience.viewers", viewers)
        .add("--join-delay", "study.join_delay_s", joinDelay)
        .add("--shared-share", "study.shared_share", sharedShare)
        .add("--signature", "study.ndn.signature", signature)
        .add("--face", "study.ndn.face", face);
  }
}
