package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.cost.Copies;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;
import org.stormtrace.study.ndn.NdnSettings;

/** Persistent Interests, after Moll et al. 2017: one Interest asks for all Data to come. */
record NdnPush(NdnSettings settings) implements BuiltInScheme {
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
    return new Trees(match);
  }

  private final class Trees implements Delivery {
    private final Routes routes;
    private final Refreshes refreshes;
    private final SoftState[] treeOfView;
    private final int[] interestBytesOfView;

    Trees(Context match) {
      int players = match.record().players();
      routes = match.routes();
      refreshes = new Refreshes(settings.refreshS(), match.record().durationS());
      treeOfView = SoftState.forEachView(players, refreshes);
      interestBytesOfView = new int[players];
      Arrays.setAll(interestBytesOfView, view -> settings.interestFrameBytes(view, 0, TYPE_BYTES));
    }

    @Override
    public void sendViews(TrafficSecond second, Links links) {
      int now = second.index();
      for (View view : second.views()) {
        boolean isPushed = settings.carries(view);
        if (view.hasChanged()) {
          // Links that leave send nothing: their Interests run out.
          treeOfView[view.player()].change(isPushed ? view.links() : new int[0], now, pruned -> {});
        }
        if (isPushed) {
          push(view, now, links);
        }
        Copies.toEveryone(view, isPushed ? view.ownFrameBytes(0) : view.frameBytes(0), links);
      }
      chargeViewersInterests(second.viewers(), now, links);
    }

    private void push(View view, int second, Links links) {
      int interestBytes = interestBytesOfView[view.player()];
      treeOfView[view.player()].refresh(
          second, link -> routes.viewers(link) > 0 ? 0 : interestBytes, links);
      long dataBytes = settings.dataFrameBytes(view, TYPE_BYTES);
      for (int link : view.links()) {
        links.down(link, Copies.on(link, view) * dataBytes);
      }
    }

    /** Each viewer refreshes by a timer of its own. */
    private void chargeViewersInterests(Viewers viewers, int second, Links links) {
      for (int viewer = 0; viewer < viewers.count(); viewer++) {
        long due = refreshes.due(second - viewers.joinedS(viewer));
        links.up(viewers.link(viewer), due * interestBytesOfView[viewers.view(viewer)]);
      }
    }
  }
}
