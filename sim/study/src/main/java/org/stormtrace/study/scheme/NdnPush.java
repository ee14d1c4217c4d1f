package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.cost.ByReceivers;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.study.ndn.NdnSettings;

/** Persistent Interests, after Moll et al. 2017: one Interest asks for all Data to come. */
@Reads(
    value = {"study.ndn", "study.shared_share"},
    except = {"study.ndn.lead_s", "study.ndn.cache_s", "study.ndn.forwarder"})
record NdnPush() implements BuiltInScheme {
  /** The field that marks an Interest as persistent, and Data as pushed. */
  private static final int TYPE_BYTES = 6;

  @Override
  public String name() {
    return "ndn-push";
  }

  @Override
  public String help() {
    return "Named Data Networking, where persistent Interests let the server push Data.";
  }

  @Override
  public Delivery start(Context match) {
    NdnSettings settings = StudySettings.of(match).ndn();
    Interests interests = new Interests(match, settings);
    return (second, links) -> {
      interests.send(second, ControlMessages.chargedTo(links, second));
      for (View view : second.views()) {
        boolean isPushed = settings.carries(view.isWatched());
        if (isPushed) {
          long dataBytes = settings.dataFrameBytes(view, TYPE_BYTES);
          for (int link : view.links()) {
            links.down(link, UnicastCopies.on(link, view) * dataBytes);
          }
        }
        UnicastCopies.toEveryone(
            view, isPushed ? view.ownFrameBytes(0) : view.frameBytes(0), links);
      }
    };
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    NdnSettings settings = StudySettings.of(match).ndn();
    Interests interests = new Interests(match, settings);
    ByReceivers<Transit.Group> groups =
        new ByReceivers<>(match, receivers -> transit.group(receivers.hosts()));
    return new Dispatch() {
      @Override
      public void begin(TrafficSecond second) {
        interests.send(second, ControlMessages.sentBy(transit, second));
      }

      @Override
      public void send(ViewPacket packet) {
        int pushedBytes =
            settings.carries(packet.receivers().isWatched()) ? packet.sharedPayloadBytes() : 0;
        if (pushedBytes > 0) {
          packet.multicast(
              groups.of(packet),
              settings.dataFrameBytes(packet.view(), packet.sequence(), pushedBytes, TYPE_BYTES));
        }
        packet.unicastToAll(packet.payloadBytes() - pushedBytes);
      }
    };
  }

  /** The persistent Interests that keep each view's tree up. */
  private static final class Interests {
    private final NdnSettings settings;
    private final Routes routes;
    private final Refreshes refreshes;
    private final SoftState[] treeOfView;
    private final int[] bytesOfView;

    Interests(Context match, NdnSettings settings) {
      this.settings = settings;
      int players = match.record().players();
      routes = match.routes();
      refreshes = new Refreshes(settings.refreshS(), match.record().durationS());
      treeOfView = SoftState.forEachView(players, refreshes);
      bytesOfView = new int[players];
      Arrays.setAll(bytesOfView, view -> settings.interestFrameBytes(view, 0, TYPE_BYTES));
    }

    void send(TrafficSecond second, ControlMessages messages) {
      int now = second.index();
      for (View view : second.views()) {
        SoftState tree = treeOfView[view.player()];
        if (view.hasChanged()) {
          // Links that leave send nothing: their Interests run out.
          boolean isPushed = settings.carries(view.isWatched());
          tree.change(isPushed ? view.links() : new int[0], now, pruned -> {});
        }
        int bytes = bytesOfView[view.player()];
        tree.refresh(
            now,
            (link, due, isNew) -> messages.up(link, due, routes.viewers(link) > 0 ? 0 : bytes));
      }
      // Each viewer refreshes by a timer of its own.
      Viewers viewers = second.viewers();
      for (int viewer = 0; viewer < viewers.count(); viewer++) {
        long due = refreshes.due(now - viewers.joinedS(viewer));
        messages.fromViewer(viewer, due, bytesOfView[viewers.view(viewer)]);
      }
    }
  }
}
