package org.stormtrace.fit.movement;

import static org.stormtrace.fit.movement.WholeMatchFit.whole;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.fit.movement.Parts.Fitted;
import org.stormtrace.mapdata.positions.BusLine;
import org.stormtrace.mapdata.positions.ObservedDescent;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.WholeMatchContext;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.measured.Flight;

/** Fits the bus and the way down to whole matches, as far as their positions show them. */
final class WholeFlightFit {
  private static final int MIN_GLIDE_S = 30;

  /** A player's way down from a bus that was seen. */
  private record Drop(Round round, WholeMatchContext whole, BusLine bus, ObservedDescent descent) {}

  private final HeatmapSettings settings;
  private final List<BusLine> buses;
  private final List<Drop> drops = new ArrayList<>();
  private final String ofTeams;

  /** {@code ofTeams} is appended to the sources of the parts in which teams differ from solos. */
  WholeFlightFit(List<Round> rounds, HeatmapSettings settings, String ofTeams) {
    this.settings = settings;
    this.ofTeams = ofTeams;
    buses = rounds.stream().flatMap(round -> whole(round).bus().stream()).distinct().toList();
    for (Round round : rounds) {
      BusLine bus = whole(round).bus().orElse(null);
      ObservedDescent descent = whole(round).descent().orElse(null);
      if (bus != null
          && descent != null
          && descent.jump().toS() - descent.jump().fromS() <= WholeMatchFit.MAX_BRACKET_S) {
        drops.add(new Drop(round, whole(round), bus, descent));
      }
    }
  }

  /** Distances that are kept from {@code base} are multiplied by {@code scale}. */
  Flight fit(Flight base, double scale, Parts parts) {
    double centreM = settings.widthM() / 2;
    return new Flight(
        parts.choose(
            "flight.bus_speed_m_per_s",
            Numbers.round(scale * base.busSpeedMPerS(), 1),
            this::busSpeed),
        parts.choose(
            "flight.bus_offset_m",
            scaled(base.busOffsetM(), scale),
            () -> ofBuses(bus -> Math.min(centreM, bus.offsetM(centreM, centreM)))),
        parts.choose(
            "flight.bus_start_m",
            scaled(base.busStartM(), scale),
            () -> ofBuses(bus -> Math.min(centreM, bus.distanceM(0, centreM, centreM)))),
        parts.choose("flight.jump_s", base.jumpS(), this::jumps),
        parts.choose("flight.air_s", base.airS(), this::airTimes),
        parts.choose(
            "flight.glide_speed_m_per_s",
            Numbers.round(scale * base.glideSpeedMPerS(), 1),
            this::glideSpeed),
        parts.choose(
            "flight.reach_m", Math.max(1, Numbers.round(scale * base.reachM(), 0)), this::reach));
  }

  private static List<Double> scaled(List<Double> metres, double scale) {
    return metres.stream().map(value -> Numbers.round(scale * value, 0)).toList();
  }

  private Fitted<Double> busSpeed() {
    MovementFit.need(buses.size(), 1, "match that shows the bus");
    CensoredSample speeds = new CensoredSample();
    buses.forEach(bus -> speeds.add(bus.speedMPerS()));
    return new Fitted<>(
        Math.max(0.1, Numbers.round(speeds.quantile(0.5), 1)),
        Words.count(buses.size(), "bus", "buses"));
  }

  private Fitted<List<Double>> ofBuses(ToDoubleFunction<BusLine> metres) {
    MovementFit.need(buses.size(), MovementFit.MIN_ROUNDS, "matches that show the bus");
    CensoredSample sample = new CensoredSample();
    buses.forEach(bus -> sample.add(metres.applyAsDouble(bus)));
    return new Fitted<>(sample.quantiles(), buses.size() + " buses");
  }

  private Fitted<List<Double>> jumps() {
    MovementFit.need(drops.size(), MovementFit.MIN_ROUNDS, "jumps from a bus");
    CensoredSample jumps = new CensoredSample();
    for (int i = 0; i < drops.size(); i++) {
      double jumpS = drops.get(i).descent().jump().spreadS(i);
      jumps.add(Math.min(Flight.MAX_S, Math.max(0, jumpS)));
    }
    return new Fitted<>(jumps.quantiles(), timed(drops, "jumps"));
  }

  private Fitted<List<Double>> airTimes() {
    List<Drop> timed =
        drops.stream().filter(drop -> !Double.isNaN(drop.descent().landing().middleS())).toList();
    MovementFit.need(timed.size(), MovementFit.MIN_ROUNDS, "landings whose time shows");
    CensoredSample times = new CensoredSample();
    for (Drop drop : timed) {
      double airS = drop.descent().landing().middleS() - drop.descent().jump().middleS();
      times.add(Math.min(Flight.MAX_S, Math.max(1, airS)));
    }
    return new Fitted<>(times.quantiles(), timed(timed, "landings"));
  }

  private String timed(List<Drop> used, String what) {
    double withinS =
        used.stream()
            .filter(drop -> !drop.descent().jump().isExact())
            .mapToDouble(drop -> drop.whole().spacingS())
            .max()
            .orElse(0);
    return Words.count(used.size(), what, what)
        + ofTeams
        + (withinS == 0 ? "" : ", each timed to within " + Numbers.text(withinS) + " s");
  }

  private Fitted<Double> glideSpeed() {
    List<Drop> dense = drops.stream().filter(drop -> drop.whole().hasEverySecond()).toList();
    if (dense.isEmpty() && !drops.isEmpty()) {
      throw new TooLittleData(WholeMatchFit.NEEDS_EVERY_SECOND);
    }
    CensoredSample speeds = new CensoredSample();
    for (Drop drop : dense) {
      List<Round.Sample> samples = drop.round().samples();
      double landS = drop.descent().landing().toS();
      for (int i = 1; i < samples.size() && samples.get(i).timeS() < landS; i++) {
        Round.Sample from = samples.get(i - 1);
        Round.Sample to = samples.get(i);
        double stepM =
            StrictMath.hypot(to.xPx() - from.xPx(), to.yPx() - from.yPx()) * settings.metresPerPx();
        if (from.timeS() > drop.descent().jump().toS()
            && to.timeS() == from.timeS() + 1
            && stepM > settings.maxWalkMPerS()) {
          speeds.add(stepM);
        }
      }
    }
    MovementFit.need(speeds.size(), MIN_GLIDE_S, "seconds of gliding");
    return new Fitted<>(
        Numbers.round(speeds.quantile(0.5), 1),
        Words.count(speeds.size(), "second") + " of gliding");
  }

  // The bus flies farther between two sparse positions than most players glide.
  private Fitted<Double> reach() {
    CensoredSample glides = new CensoredSample();
    for (Drop drop : drops) {
      ObservedDescent descent = drop.descent();
      if (descent.jump().isExact()) {
        glides.add(drop.bus().distanceM(descent.jump().toS(), descent.xM(), descent.yM()));
      }
    }
    MovementFit.need(glides.size(), MovementFit.MIN_ROUNDS, "jumps that are timed to the second");
    return new Fitted<>(FlightFit.reachM(glides), Words.count(glides.size(), "glide") + ofTeams);
  }
}
