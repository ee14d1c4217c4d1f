package org.stormtrace.study.scheme;

import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.study.delay.Dispatch;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.study.delay.ViewPacket;
import org.stormtrace.world.MatchRecord;

/** Shows what spectators cost, by letting them leave soon after their team is out. */
@Reads("study.leave_after_s")
record UnicastLeave() implements BuiltInScheme {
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
    int[] leavesS = secondsOfLeaving(match.record(), StudySettings.of(match));
    return new Delivery() {
      @Override
      public void sendViews(TrafficSecond second, Links links) {
        for (View view : second.views()) {
          for (int player : view.receivers()) {
            if (second.index() < leavesS[player]) {
              links.toClient(player, view.frameBytes(0));
            }
          }
          UnicastCopies.toEachViewer(view, view.frameBytes(0), links);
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

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    int[] leavesS = secondsOfLeaving(match.record(), StudySettings.of(match));
    return new Dispatch() {
      @Override
      public void send(ViewPacket packet) {
        int second = (int) (packet.timeUs() / 1_000_000);
        for (int place = 0; place < packet.receivers().count(); place++) {
          int host = packet.receivers().host(place);
          boolean isViewer = host >= leavesS.length;
          if (isViewer || isConnected(host, second)) {
            packet.unicast(place, packet.payloadBytes());
          }
        }
      }

      @Override
      public boolean isConnected(int player, int second) {
        return second < leavesS[player];
      }
    };
  }

  @Override
  public Optional<int[]> leavesS(MatchRecord match, StudySettings study) {
    return Optional.of(secondsOfLeaving(match, study));
  }

  /** By player. The winners' time runs from the match's end, and so they never leave. */
  private static int[] secondsOfLeaving(MatchRecord match, StudySettings study) {
    int[] outS = new int[match.players()];
    for (int player = 0; player < match.players(); player++) {
      int team = match.team(player);
      outS[team] = Math.max(outS[team], match.tracks().get(player).lastSecond());
    }
    return IntStream.range(0, match.players())
        .map(player -> outS[match.team(player)] + study.leaveAfterS())
        .toArray();
  }
}
