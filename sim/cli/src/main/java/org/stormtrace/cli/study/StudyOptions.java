package org.stormtrace.cli.study;

import org.stormtrace.cli.terminal.SettingOptions;

/** The flags that set up a study's network, audience and schemes. */
final class StudyOptions extends SettingOptions {
  StudyOptions() {
    flag("--topology", "NETWORK", "study.network.topology")
        .description(
            "star, isp, or a GraphML, GML, node-link JSON, ndnSIM or Mini-NDN file, gzipped or not."
                + " Default: isp.");
    flag("--server", "NAME", "study.network.server")
        .description("The server's router. Default: the centre.");
    flag("--placement-seed", "N", "study.network.seed")
        .description("Places the clients. Default: 1.");
    flag("--viewers", "N", "study.audience.viewers")
        .description("An outside audience that watches the players, of up to 1000000. Default: 0.");
    flag("--join-delay", "SECONDS", "study.join_delay_s")
        .description("Until a multicast tree carries a new member; 0 is the ideal. Default: 0.1.");
    flag("--shared-share", "SHARE", "study.shared_share")
        .description(
            "The share of a view's payload that all its watchers have in common. Default: 1.");
    flag("--signature", "TYPE", "study.ndn.signature")
        .description("NDN's: digest, hmac, ed25519, ecdsa or rsa. Default: hmac.");
    flag("--face", "TYPE", "study.ndn.face").description("NDN over ethernet or udp. Default: udp.");
  }
}
