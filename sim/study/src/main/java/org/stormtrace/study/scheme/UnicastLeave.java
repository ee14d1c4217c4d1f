package org.stormtrace.study.scheme;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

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
    int[] leavesS = secondsOfLeaving(match);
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
    int[] leavesS = secondsOfLeaving(match);
    return packet -> {
      long second = packet.timePs() / Transit.SECOND_PS;
      for (int place = 0; place < packet.receivers().count(); place++) {
        int host = packet.receivers().host(place);
        boolean isViewer = host >= leavesS.length;
        if (isViewer || second < leavesS[host]) {
          packet.unicast(host, packet.payloadBytes());
        }
      }
    };
  }

  /** The winners' time runs from the match's end, and so they never leave. */
  @Override
  public int leavesS(Context match, int player) {
    MatchRecord record = match.record();
    int first = record.team(player) * record.teamSize();
    List<Track> team =
        record.tracks().subList(first, Math.min(record.players(), first + record.teamSize()));
    return team.stream().mapToInt(Track::lastSecond).max().orElseThrow()
        + StudySettings.of(match).leaveAfterS();
  }

  private int[] secondsOfLeaving(Context match) {
    return IntStream.range(0, match.record().players())
        .map(player -> leavesS(match, player))
        .toArray();
  }
}
