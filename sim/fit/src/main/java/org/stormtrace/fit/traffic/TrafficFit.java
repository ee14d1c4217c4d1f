package org.stormtrace.fit.traffic;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;

/**
 * A traffic model fitted to one client's match.
 *
 * @param notes what the capture could not give, and what stands in for it
 */
public record TrafficFit(
    MeasuredTraffic model, int downPackets, int upPackets, List<String> notes) {
  private static final int MIN_MATCH_S = 120;
  private static final int MIN_STEADY_S = 60;
  private static final int MIN_STEADY_PACKETS = 600;

  /** Where stages of the opening may end. They are short while the load falls fast. */
  private static final int[] STAGE_ENDS_S = {
    5, 10, 20, 30, 45, 60, 90, 120, 150, 180, 210, 240, 300
  };

  private static final int MIN_STAGE_PACKETS = 10;

  // The opening lasts while the server sends this much less often, or this much more, than later.
  private static final double OPENING_SENDS = 0.98;
  private static final double OPENING_LOAD = 2;

  public static TrafficFit of(Conversation packets, MatchTimes times) {
    int seconds = (int) (Math.min(times.endS(), MatchTimes.lengthS(packets)) - times.startS());
    if (seconds < MIN_MATCH_S) {
      throw new BadInputException(
          "too little data: %s s of the match, and %s s are needed"
              .formatted(Math.max(0, seconds), MIN_MATCH_S));
    }
    OneWayPackets rawDown = OneWayPackets.of(packets, Direction.DOWN, times.startS(), seconds);
    OneWayPackets rawUp = OneWayPackets.of(packets, Direction.UP, times.startS(), seconds);
    checkEnough(rawDown, "from the server", seconds);
    checkEnough(rawUp, "from the client", seconds);
    List<String> notes = new ArrayList<>();

    PayloadSizeGrid downGrid = rawDown.sizeGrid();
    PayloadSizeGrid upGrid = rawUp.sizeGrid();
    OneWayPackets down = rawDown.snappedTo(downGrid);
    OneWayPackets up = rawUp.snappedTo(upGrid);

    List<Integer> stageEndsS = stageEndsS(down, seconds);
    int steadyS = stageEndsS.isEmpty() ? 0 : stageEndsS.get(stageEndsS.size() - 1);
    double deathS = times.deathS().orElse(Double.POSITIVE_INFINITY) - times.startS();
    DownFit downFit = new DownFit(down, downGrid, steadyS, seconds, deathS);
    Upstream upstream = UpFit.of(up, upGrid, steadyS, seconds, deathS, notes::add);
    Downstream downstream = ShortMemoryFit.of(downFit, upstream);
    List<MeasuredTraffic.Stage> opening = new ArrayList<>();
    int fromS = 0;
    for (int untilS : stageEndsS) {
      opening.add(stage(down, up, fromS, untilS, downstream, upstream));
      fromS = untilS;
    }
    return new TrafficFit(
        new MeasuredTraffic(MeasuredTraffic.Link.ASSUMED, opening, downstream, upstream),
        down.size(),
        up.size(),
        List.copyOf(notes));
  }

  /** The second half is never part of the opening, so it must be enough to fit the rest on. */
  private static void checkEnough(OneWayPackets flow, String whose, int seconds) {
    int halfS = seconds / 2;
    OneWayPackets late = flow.between(halfS, seconds);
    int busyS = late.busySeconds(halfS, seconds).length;
    if (late.size() < MIN_STEADY_PACKETS || busyS < MIN_STEADY_S) {
      throw new BadInputException(
          ("too little data: the second half of the match has %s packets %s, in %s different"
                  + " seconds; %s packets in %s seconds are needed")
              .formatted(late.size(), whose, busyS, MIN_STEADY_PACKETS, MIN_STEADY_S));
    }
  }

  private static List<Integer> stageEndsS(OneWayPackets down, int seconds) {
    int halfS = seconds / 2;
    OneWayPackets late = down.between(halfS, seconds);
    int lateS = late.busySeconds(halfS, seconds).length;
    int tickUs = ServerTicks.tickUs(late);
    double sendsPerS = (double) ServerTicks.sends(late, tickUs).size() / lateS;
    double bytesPerS = (double) late.totalBytes() / lateS;
    List<Integer> ends = new ArrayList<>();
    int stages = 0;
    int fromS = 0;
    for (int untilS : STAGE_ENDS_S) {
      OneWayPackets stage = down.between(fromS, untilS);
      // One usual stage may lie between two of the opening, but not two.
      if (untilS > halfS || ends.size() > stages + 1) {
        break;
      }
      if (stage.size() >= MIN_STAGE_PACKETS) {
        ends.add(untilS);
        // A stage's edges may cut one send off.
        if (ServerTicks.sends(stage, tickUs).size() + 1
                < OPENING_SENDS * sendsPerS * (untilS - fromS)
            || stage.totalBytes() > OPENING_LOAD * bytesPerS * (untilS - fromS)) {
          stages = ends.size();
        }
        fromS = untilS;
      }
    }
    return ends.subList(0, stages);
  }

  private static MeasuredTraffic.Stage stage(
      OneWayPackets down,
      OneWayPackets up,
      int fromS,
      int untilS,
      Downstream downstream,
      Upstream upstream) {
    OneWayPackets packets = down.between(fromS, untilS);
    int tickUs = downstream.tickUs();
    int sends = ServerTicks.sends(packets, tickUs).size();
    return new MeasuredTraffic.Stage(
        untilS,
        DownFit.ticksPerSend(untilS - fromS, sends, tickUs),
        DownFit.packetsPerSend(packets.size(), sends, tickUs),
        DistributionFit.of(packets.bytes, downstream.lattice().stepBytes()),
        DistributionFit.parameter(
            upstream.packetsPerS() * (untilS - fromS) / up.between(fromS, untilS).size(),
            1 / MeasuredTraffic.Stage.MAX_GAP_FACTOR,
            MeasuredTraffic.Stage.MAX_GAP_FACTOR));
  }
}
