package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;

/** Shows what spectators cost, by letting them go {@code afterS} after their elimination. */
record UnicastLeave(int afterS) implements DeliveryScheme {
  @Override
  public String name() {
    return "unicast-leave";
  }

  @Override
  public String help() {
    return "Unicast, where spectators leave soon after their elimination.";
  }

  @Override
  public Delivery start(Context match) {
    int[] leavesS = new int[match.record().players()];
    Arrays.fill(leavesS, Integer.MAX_VALUE);
    match.record().eliminations().forEach(end -> leavesS[end.victim()] = end.timeS() + afterS);
    return new Delivery() {
      @Override
      public void sendViews(TrafficSecond second, Links links) {
        for (View view : second.views()) {
          for (int player : view.receivers()) {
            if (second.index() < leavesS[player]) {
              links.toClient(player, view.frameBytes(0));
            }
          }
        }
      }

      @Override
      public void sendInputs(TrafficSecond second, Links links) {
        for (int player = 0; player < leavesS.length; player++) {
          if (second.index() < leavesS[player]) {
            links.fromClient(player, second.inputFrameBytes(player));
          }
        }
      }
    };
  }
}
