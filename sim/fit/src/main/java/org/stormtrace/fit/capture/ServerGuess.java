package org.stormtrace.fit.capture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.stormtrace.fit.capture.frames.AddressAndPort;

/** The end of a flow that is taken for its server, and why. */
record ServerGuess(AddressAndPort end, String reason) {
  // Linux gives clients ports from here on; Windows and macOS from 49152.
  private static final int FIRST_CLIENT_PORT = 32_768;

  private record Sign(String words, Predicate<AddressAndPort> shows) {}

  /**
   * Each sign can mislead, as a rented server has a private address and a client may ping many
   * servers from one port. So they vote, and the earlier one breaks a tie.
   */
  static ServerGuess guess(FlowTally flow, ToIntFunction<AddressAndPort> peers) {
    if (flow.listener != null) {
      return new ServerGuess(flow.listener, "it was sent the SYN");
    }
    AddressAndPort called = flow.first.to();
    AddressAndPort caller = flow.first.from();
    Map<Boolean, List<String>> votes = new LinkedHashMap<>();
    for (Sign sign :
        List.of(
            new Sign(
                "has a port below " + FIRST_CLIENT_PORT, end -> end.port() < FIRST_CLIENT_PORT),
            new Sign("talks to several ends", end -> peers.applyAsInt(end) > 1),
            new Sign("has a public address", end -> !end.isLocal()))) {
      boolean forCalled = sign.shows().test(called);
      if (forCalled != sign.shows().test(caller)) {
        votes.computeIfAbsent(forCalled, unused -> new ArrayList<>()).add(sign.words());
      }
    }
    if (votes.isEmpty()) {
      return new ServerGuess(called, "it was sent the first packet, which is a weak sign");
    }
    List<String> forCalled = votes.getOrDefault(true, List.of());
    List<String> forCaller = votes.getOrDefault(false, List.of());
    boolean calledWins =
        forCalled.size() == forCaller.size()
            ? votes.keySet().iterator().next()
            : forCalled.size() > forCaller.size();
    List<String> against = calledWins ? forCaller : forCalled;
    return new ServerGuess(
        calledWins ? called : caller,
        "it alone "
            + String.join(" and ", calledWins ? forCalled : forCaller)
            + (against.isEmpty() ? "" : ", though the other end " + against.get(0)));
  }
}
