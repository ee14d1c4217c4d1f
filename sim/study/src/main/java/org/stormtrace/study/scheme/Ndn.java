package org.stormtrace.study.scheme;

import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Links;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.study.cost.ByReceivers;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.study.ndn.InterestExchange;
import org.stormtrace.study.ndn.InterestForwarding;
import org.stormtrace.study.ndn.InterestForwarding.Crossings;
import org.stormtrace.study.ndn.NdnSettings;

/** Named Data Networking as it is usually run: receivers pull every packet. */
@Reads(
    value = {"study.ndn", "study.shared_share"},
    except = "study.ndn.refresh_s")
record Ndn() implements BuiltInScheme {
  @Override
  public String name() {
    return "ndn";
  }

  @Override
  public String help() {
    return "Named Data Networking, with an Interest from each receiver for each Data packet.";
  }

  @Override
  public Delivery start(Context match) {
    NdnSettings settings = StudySettings.of(match).ndn();
    InterestForwarding forwarding = new InterestForwarding(match.routes(), settings);
    Crossings[] crossingsOfView = new Crossings[match.record().players()];
    return (second, links) -> {
      for (View view : second.views()) {
        if (!settings.carries(view.isWatched())) {
          UnicastCopies.toEveryone(view, view.frameBytes(0), links);
          continue;
        }
        // Interests keep a fixed lead, so every packet fares alike until the receivers change.
        if (view.hasChanged()) {
          crossingsOfView[view.player()] = forwarding.fetch(view.links());
        }
        send(settings, view, crossingsOfView[view.player()], links);
      }
    };
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    NdnSettings settings = StudySettings.of(match).ndn();
    ByReceivers<InterestExchange.Branches> branches =
        new ByReceivers<>(
            match, receivers -> new InterestExchange.Branches(receivers.hosts(), transit));
    return packet -> {
      ViewPacket.Receivers receivers = packet.receivers();
      int namedBytes = settings.carries(receivers.isWatched()) ? packet.sharedPayloadBytes() : 0;
      if (namedBytes > 0) {
        for (int place = 0; place < receivers.count(); place++) {
          packet.expect(receivers.host(place));
        }
        int interestBytes = settings.interestFrameBytes(packet.view(), packet.sequence(), 0);
        int dataBytes = settings.dataFrameBytes(packet.view(), packet.sequence(), namedBytes, 0);
        new InterestExchange(
                transit,
                settings,
                branches.of(packet),
                packet.timePs(),
                interestBytes,
                dataBytes,
                packet)
            .start();
      }
      packet.unicastToAll(packet.payloadBytes() - namedBytes);
    };
  }

  @Override
  public boolean sendsFromRouters() {
    return true;
  }

  private static void send(NdnSettings settings, View view, Crossings crossings, Links links) {
    long interestBytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      if (view.sharedPayloadBytes(packet) > 0) {
        interestBytes += settings.interestFrameBytes(view.player(), view.sequence(packet), 0);
      }
    }
    long dataBytes = settings.dataFrameBytes(view, 0);
    int[] used = view.links();
    for (int i = 0; i < used.length; i++) {
      long copies = UnicastCopies.on(used[i], view);
      links.up(used[i], copies * crossings.interests(i) * interestBytes);
      links.down(used[i], copies * crossings.data(i) * dataBytes);
    }
    UnicastCopies.toEveryone(view, view.ownFrameBytes(0), links);
  }
}
