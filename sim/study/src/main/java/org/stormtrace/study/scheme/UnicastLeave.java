package org.stormtrace.study.scheme;

import java.util.stream.IntStream;
import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.Copies;
import org.stormtrace.world.MatchRecord;

/** Shows what spectators cost, by letting them go {@code afterS} after their team is out. */
record UnicastLeave(int afterS) implements BuiltInScheme {
  @Override
  public String name() {
    return "unicast-leave";
  }

  @Override
  public String help() {
    return "Unicast, where spectators leave soon after their team is out.";
  }

  @Override
  public Delivery start(Context match) {
    int[] leavesS = leavesS(match.record());
    return new Delivery() {
      @Override
      public void sendViews(TrafficSecond second, Links links) {
        for (View view : second.views()) {
          for (int player : view.receivers()) {
            if (second.index() < leavesS[player]) {
              links.toClient(player, view.frameBytes(0));
            }
          }
          Copies.toEachViewer(view, view.frameBytes(0), links);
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

  /** By player. The winners' time runs from the match's end, and so they never leave. */
  private int[] leavesS(MatchRecord match) {
    int[] outS = new int[match.players()];
    for (int player = 0; player < match.players(); player++) {
      int team = match.team(player);
      outS[team] = Math.max(outS[team], match.tracks().get(player).lastSecond());
    }
    return IntStream.range(0, match.players())
        .map(player -> outS[match.team(player)] + afterS)
        .toArray();
  }
}
