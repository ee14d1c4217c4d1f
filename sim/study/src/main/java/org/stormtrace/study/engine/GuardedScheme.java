package org.stormtrace.study.engine;

import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;

/** A user's scheme, held to the contract, and named in the error when it throws or breaks it. */
@Reads("study.shared_share")
record GuardedScheme(Provided<DeliveryScheme> provided) implements DeliveryScheme {
  /** Far more than any match sends, and small enough that no sum can overflow. */
  private static final long MAX_MATCH_BYTES = 100_000_000_000_000L;

  @Override
  public String name() {
    return provided.stamp().name();
  }

  @Override
  public boolean servesViewers() {
    return provided.call(
        () -> "when asked whether it serves viewers", provided.plugin()::servesViewers);
  }

  @Override
  public Delivery start(Context match) {
    return new GuardedDelivery(
        provided.call(() -> "at the start of a match", () -> provided.plugin().start(match)),
        match);
  }

  private final class GuardedDelivery implements Delivery {
    private final Delivery delivery;
    private final int nodes;
    private long chargedBytes;

    GuardedDelivery(Delivery delivery, Context match) {
      this.delivery = delivery;
      this.nodes = match.routes().nodes();
    }

    @Override
    public void sendViews(TrafficSecond second, Links links) {
      CheckedLinks checked = new CheckedLinks(second, links);
      provided.run(checked::when, () -> delivery.sendViews(second, checked));
    }

    @Override
    public void sendInputs(TrafficSecond second, Links links) {
      CheckedLinks checked = new CheckedLinks(second, links);
      provided.run(checked::when, () -> delivery.sendInputs(second, checked));
    }

    private final class CheckedLinks implements Links {
      private final TrafficSecond second;
      private final int ofSecond;
      private final Links links;

      CheckedLinks(TrafficSecond second, Links links) {
        this.second = second;
        this.ofSecond = second.index();
        this.links = links;
      }

      @Override
      public void toClient(int player, long bytes) {
        links.toClient(player(player), amount(bytes));
      }

      @Override
      public void fromClient(int player, long bytes) {
        links.fromClient(player(player), amount(bytes));
      }

      @Override
      public void toNode(int node, long bytes) {
        links.toNode(numbered("node", node, Routes.SERVER, nodes), amount(bytes));
      }

      @Override
      public void down(int link, long bytes) {
        links.down(numbered("link", link, Routes.SERVER_LINK, nodes), amount(bytes));
      }

      @Override
      public void up(int link, long bytes) {
        links.up(numbered("link", link, Routes.SERVER_LINK, nodes), amount(bytes));
      }

      private int player(int player) {
        return numbered("player", player, 0, second.players());
      }

      private int numbered(String kind, int number, int first, int end) {
        if (number < first || number >= end) {
          throw provided.nonsense(
              when(),
              "it charged %s %s, but the %ss are %s to %s"
                  .formatted(kind, number, kind, first, end - 1));
        }
        return number;
      }

      private long amount(long bytes) {
        if (second.index() != ofSecond) {
          throw provided.nonsense(when(), "it charged the links of second " + ofSecond);
        }
        if (bytes < 0) {
          throw provided.nonsense(when(), "it charged " + bytes + " bytes, which is negative");
        }
        if (bytes > MAX_MATCH_BYTES - chargedBytes) {
          throw provided.nonsense(
              when(), "it charged " + bytes + " bytes, which passes the limit of 100 TB a match");
        }
        chargedBytes += bytes;
        return bytes;
      }

      String when() {
        return "at second " + second.index();
      }
    }
  }
}
