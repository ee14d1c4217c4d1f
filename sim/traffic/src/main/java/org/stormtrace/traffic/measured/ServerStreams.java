package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.engine.Resizer;
import org.stormtrace.traffic.engine.SecondOfPackets;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;

/**
 * The fitted streams from the server, one for each view.
 *
 * <p>A late send misses its tick and goes out with the next send, so a short inter-arrival time
 * follows a long one. In some seconds, the largest 15% of the packets come in one run, the largest
 * first. That share is fixed, not fitted.
 *
 * <p>Each switch of view adds the newcomers' share of the receivers, times {@code burst_share}, to
 * a count that the view keeps. A whole burst is sent whenever that count reaches 1.
 *
 * <p>Under another tick rate, jitter and the gaps within a send scale with the tick, and bursts
 * stay as they are.
 */
final class ServerStreams {
  // A count with a fraction is rounded up or down by this many random bits.
  private static final int FRACTION_BITS = 13;
  private static final int FRACTION_MASK = (1 << FRACTION_BITS) - 1;

  /** How a level, or a stage of the opening, sends. Counts are in fixed point. */
  private final class Sending {
    final int ticks;
    final int packets;
    final double packetsPerS;
    final int[] bytes;
    final double bytesPerSend;

    Sending(double ticksPerSend, double packetsPerSend, Distribution sizes) {
      int step = model.lattice().stepBytes();
      ticks = (int) Math.round(ticksPerSend * (1 << FRACTION_BITS));
      packets = (int) Math.round(packetsPerSend * (1 << FRACTION_BITS));
      packetsPerS = packetsPerSend * SecondOfPackets.MICROS / tickUs / ticksPerSend;
      bytes = sizes.table(step);
      bytesPerSend = packetsPerSend * sizes.mean(step);
    }
  }

  private final Downstream model;
  private final int tickUs;
  private final Resizer resizer;
  private final ActivityScore drive;
  private final Levels levels;
  private final Sending[] byLevel;
  private final Sending[] byStage;
  private final int[] stageBySecond;
  private final double steadyBytesPerSend;
  private final int largestBytes;
  private final int[] jitterUs;
  private final int[] followGapUs;
  private final Bursts bursts;
  private final StratifiedSampler deck = new StratifiedSampler();
  private final View[] views;

  /** Times count from the start of the second that is drawn next. */
  private final class View {
    final UniformRandomProvider random;
    final Levels.Drift drift;
    int tickUs;
    int nextUs;
    int packetsLeft;
    boolean late;
    // How far the view is on its way to the next whole burst, from 0 to 1.
    double burstDue;

    View(Seeds seeds) {
      random = seeds.child("packets").random();
      drift = levels.new Drift(seeds.child("level"));
      tickUs = random.nextInt(ServerStreams.this.tickUs);
      nextUs = tickUs;
      burstDue = seeds.child("bursts").random().nextDouble();
    }
  }

  ServerStreams(MeasuredTraffic traffic, TrafficSettings settings, MatchRecord match, Seeds seeds) {
    model = traffic.down();
    tickUs = tickUs(model, settings);
    double rateFactor = (double) model.tickUs() / tickUs;
    resizer =
        new Resizer(
            settings.keepBytesPer().sizeFactor(rateFactor),
            model.lattice()::nearest,
            match.players());
    drive = new ActivityScore(traffic, match, settings.encounterS());
    levels =
        new Levels(model.levels().stream().map(Downstream.Level::share).toList(), model.memory());
    byLevel =
        model.levels().stream()
            .map(level -> new Sending(model.ticksPerSend(), level.packetsPerSend(), level.bytes()))
            .toArray(Sending[]::new);
    byStage =
        traffic.opening().stream()
            .map(stage -> new Sending(stage.ticksPerSend(), stage.packetsPerSend(), stage.bytes()))
            .toArray(Sending[]::new);
    stageBySecond = traffic.stageBySecond();
    steadyBytesPerSend = model.bytesPerSend();
    largestBytes =
        Stream.concat(
                model.levels().stream().map(Downstream.Level::bytes),
                traffic.opening().stream().map(MeasuredTraffic.Stage::bytes))
            .mapToInt(Distribution::largest)
            .max()
            .orElseThrow();
    jitterUs = scaledToTick(model.jitterUs());
    followGapUs = scaledToTick(model.followGapUs());
    bursts = new Bursts(model.viewSwitch(), model.lattice(), match.players());
    views = new View[match.players()];
    Arrays.setAll(views, player -> new View(seeds.child(player).child("down")));
  }

  /** The time between ticks: the model's own, unless the settings give another. */
  static int tickUs(Downstream model, TrafficSettings settings) {
    return settings
        .tickHz()
        .map(hz -> (int) Math.round(SecondOfPackets.MICROS / hz))
        .orElse(model.tickUs());
  }

  private int[] scaledToTick(Distribution timesUs) {
    return Arrays.stream(timesUs.table(1))
        .map(timeUs -> (int) ((long) timeUs * tickUs / model.tickUs()))
        .toArray();
  }

  void draw(int player, int second, boolean encounter, Packets out) {
    View view = views[player];
    Sending level = byLevel[levels.of(drive.score(player, second, encounter, view.drift))];
    Packets resized = resizer.into(player, out);
    if (second < stageBySecond.length) {
      // Activity moves as many bytes as it does later on; the opening's surplus comes on top.
      Sending stage = byStage[stageBySecond[second]];
      double scale = Math.max(stage.bytesPerSend, steadyBytesPerSend);
      send(view, stage, 1 + (level.bytesPerSend - steadyBytesPerSend) / scale, resized);
    } else {
      send(view, level, 1, resized);
    }
    double newcomers = drive.newcomerShare(player, second);
    if (newcomers > 0) {
      startBurst(player, second, newcomers);
    }
    bursts.emit(player, second, view.random, out);
  }

  /**
   * Everyone who sees the view gets the burst. To keep the server's total right, bursts are made
   * rarer or else shorter, by the newcomers' share of the receivers.
   */
  private void startBurst(int player, int second, double newcomers) {
    View view = views[player];
    if (model.burstShare().isEmpty()) {
      bursts.start(player, second, newcomers, view.random);
      return;
    }
    view.burstDue += newcomers * model.burstShare().get();
    if (view.burstDue >= 1) {
      view.burstDue--;
      bursts.start(player, second, 1, view.random);
    }
  }

  private void send(View view, Sending sending, double sizeFactor, Packets out) {
    deck.reset(sending.packetsPerS);
    if (happens(model.runShare(), view)) {
      deck.gatherRun();
    }
    int nextUs = view.nextUs;
    while (nextUs < SecondOfPackets.MICROS) {
      // One random word decides a packet's size and the gap after it.
      long bits = view.random.nextLong();
      int bytes = sending.bytes[deck.deal(bits)];
      out.add(
          nextUs,
          sizeFactor == 1
              ? bytes
              : Math.min(largestBytes, model.lattice().nearest(sizeFactor * bytes)));
      bits >>>= StratifiedSampler.BITS;
      int slot = (int) bits & Distribution.TABLE_MASK;
      bits >>>= Distribution.TABLE_BITS;
      if (view.packetsLeft == 0) {
        view.packetsLeft = rounded(sending.packets, bits);
      }
      if (--view.packetsLeft > 0) {
        nextUs += followGapUs[slot];
      } else {
        int ticks = rounded(sending.ticks, bits >>> FRACTION_BITS);
        boolean sharesTick = view.late && ticks == 1;
        view.tickUs += tickUs * ticks;
        view.late = happens(model.lateShare(), view);
        nextUs =
            sharesTick && !view.late
                ? nextUs + followGapUs[slot]
                : Math.max(nextUs, view.tickUs + (view.late ? tickUs : 0) + jitterUs[slot]);
        // A server whose sends outlast their ticks falls behind; it does not save ticks up.
        view.tickUs = Math.max(view.tickUs, nextUs - SecondOfPackets.MICROS);
      }
    }
    view.nextUs = nextUs - SecondOfPackets.MICROS;
    view.tickUs -= SecondOfPackets.MICROS;
  }

  /**
   * A share of 0 draws nothing, so that a model file of version 1 gives the packets it always gave.
   */
  private static boolean happens(double share, View view) {
    return share > 0 && view.random.nextDouble() < share;
  }

  private static int rounded(int fixedPoint, long bits) {
    return (fixedPoint + ((int) bits & FRACTION_MASK)) >>> FRACTION_BITS;
  }
}
