package org.stormtrace.cli.study;

import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.terminal.Flags;
import picocli.CommandLine.Option;

/**
 * The flags that set up a study's network, audience and schemes. Their values are checked where a
 * file's are.
 */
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

  Flags addTo(Flags flags) {
    return flags
        .add("--topology", "study.network.topology", topology)
        .add("--server", "study.network.server", server)
        .add("--placement-seed", "study.network.seed", placementSeed)
        .add("--viewers", "study.audience.viewers", viewers)
        .add("--join-delay", "study.join_delay_s", joinDelay)
        .add("--shared-share", "study.shared_share", sharedShare)
        .add("--signature", "study.ndn.signature", signature)
        .add("--face", "study.ndn.face", face);
  }
}
