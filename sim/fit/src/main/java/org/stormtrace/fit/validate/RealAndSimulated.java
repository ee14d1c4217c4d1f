package org.stormtrace.fit.validate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Compares real rounds or a real capture with the generated matches that are added. */
public final class RealAndSimulated {
  /** How many clients of a match are compared: those eliminated nearest in time to the real one. */
  private static final int CLIENTS = 10;

  /**
   * One measure. A figure for which there is no data is NaN.
   *
   * @param noiseFloor the distance between two halves of the real data
   * @param x with {@code generated} and {@code real}, a curve for each stage
   */
  public record Score(
      String measure,
      Distance method,
      double distance,
      double noiseFloor,
      String unit,
      List<Double> x,
      List<List<Double>> generated,
      List<List<Double>> real) {
    static Score of(Measure measure, Curves generated, Curves real, List<Curves> halves) {
      return new Score(
          measure.name(),
          measure.distance(),
          Numbers.round(generated.distance(measure, real), 4),
          Numbers.round(halves.get(0).distance(measure, halves.get(1)), 4),
          measure.unit(),
          measure.x(),
          curves(generated, measure),
          curves(real, measure));
    }
  }

  private final List<Measure> measures;
  private final List<String> leftOut = new ArrayList<>();
  private final BiConsumer<Curves, MatchTrace> gather;
  private final Curves real = new Curves();
  private final List<Curves> halves = List.of(new Curves(), new Curves());
  private final Curves generated = new Curves();

  private RealAndSimulated(List<Measure> measures, BiConsumer<Curves, MatchTrace> gather) {
    this.measures = measures;
    this.gather = gather;
  }

  /** Compares the movement in solo matches with all the solo rounds. Halves are by video. */
  public static RealAndSimulated ofRounds(List<Path> inputs) {
    HeatmapSettings image = HeatmapSettings.DEFAULTS;
    List<Round> all = Rounds.find(inputs).list(image, EventTables.none());
    return ofRounds(
        RealRounds.of(inputs.get(0), all, image, Optional.empty()).ofTeamSize(1), image);
  }

  /** Takes only the measures that the rounds' positions can give. */
  static RealAndSimulated ofRounds(RealRounds.OfOneSize rounds, HeatmapSettings image) {
    MovementMeasures movement = new MovementMeasures(image, rounds.areWhole());
    Set<Measure> shown = new HashSet<>(rounds.areWhole() ? List.of() : movement.all());
    rounds.scored().forEach(round -> shown.addAll(movement.of(round)));
    RealAndSimulated comparison =
        new RealAndSimulated(
            movement.all().stream().filter(shown::contains).toList(),
            (curves, trace) -> movement.add(curves, trace.record()));
    movement.all().stream()
        .filter(measure -> !shown.contains(measure))
        .forEach(measure -> comparison.leftOut.add(measure.name()));
    rounds.scored().forEach(round -> movement.add(comparison.real, round));
    rounds.halfA().forEach(round -> movement.add(comparison.halves.get(0), round));
    rounds.halfB().forEach(round -> movement.add(comparison.halves.get(1), round));
    return comparison;
  }

  /** Halves are the earlier and the later part of each measure's span of time. */
  public static RealAndSimulated ofCapture(Conversation capture, MatchTimes times) {
    ClientPackets client =
        new ClientPackets(
            times.deathS().orElse(times.endS()) - times.startS(), times.endS() - times.startS());
    long startUs = capture.timeUs(0) + Math.round(times.startS() * 1e6);
    for (int packet = 0; packet < capture.size(); packet++) {
      client.add(
          capture.timeUs(packet) - startUs,
          capture.isDown(packet) ? Direction.DOWN : Direction.UP,
          capture.payloadBytes(packet));
    }
    double deathS = client.deathS();
    RealAndSimulated comparison =
        new RealAndSimulated(
            TrafficMeasures.ALL,
            (curves, trace) -> {
              for (ClientPackets each : clients(trace, deathS)) {
                TrafficMeasures.add(curves, each, TrafficMeasures.Part.WHOLE);
              }
            });
    TrafficMeasures.add(comparison.real, client, TrafficMeasures.Part.WHOLE);
    TrafficMeasures.add(comparison.halves.get(0), client, TrafficMeasures.Part.FIRST_HALF);
    TrafficMeasures.add(comparison.halves.get(1), client, TrafficMeasures.Part.SECOND_HALF);
    return comparison;
  }

  private static List<ClientPackets> clients(MatchTrace trace, double deathS) {
    MatchRecord match = trace.record();
    int[] diesS = match.tracks().stream().mapToInt(Track::lastSecond).toArray();
    int[] endS = diesS.clone();
    match.spectating().forEach(watching -> endS[watching.player()] = watching.toS());
    @Nullable ClientPackets[] chosen = new ClientPackets[match.players()];
    IntStream.range(0, chosen.length)
        .boxed()
        .sorted(Comparator.comparingDouble(player -> Math.abs(diesS[player] - deathS)))
        .limit(CLIENTS)
        .forEach(player -> chosen[player] = new ClientPackets(diesS[player], endS[player]));
    trace.packets(
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            ClientPackets client = chosen[batch.player(row)];
            if (client != null) {
              client.add(batch.timeUs(row), batch.direction(row), batch.payloadBytes(row));
            }
          }
        });
    return Stream.of(chosen).filter(Objects::nonNull).toList();
  }

  public void add(MatchTrace match) {
    gather.accept(generated, match);
  }

  /** The names of the measures that the real data cannot give. */
  List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  public List<Score> scores() {
    return measures.stream().map(measure -> Score.of(measure, generated, real, halves)).toList();
  }

  private static List<List<Double>> curves(Curves curves, Measure measure) {
    return IntStream.range(0, measure.stages())
        .mapToObj(stage -> DoubleStream.of(curves.curve(measure, stage)))
        .map(curve -> curve.mapToObj(value -> Numbers.round(value, 6)).toList())
        .toList();
  }
}
