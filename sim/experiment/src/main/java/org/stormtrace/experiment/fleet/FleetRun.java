package org.stormtrace.experiment.fleet;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.engine.Work;
import org.stormtrace.experiment.fleet.curve.CurveStretch;
import org.stormtrace.experiment.fleet.link.MatchFrames;
import org.stormtrace.experiment.fleet.link.Queueing;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.FleetLoad;
import org.stormtrace.experiment.fleet.load.MatchLoad;
import org.stormtrace.experiment.fleet.load.OtherSeeds;
import org.stormtrace.experiment.fleet.load.PoolSummary;
import org.stormtrace.experiment.fleet.load.RateDivisors;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.network.link.Framing;
import org.stormtrace.runner.scenario.Settings;

/** Runs a fleet, and writes its results. */
public final class FleetRun {
  /** Shows how far each stage of the work has come. */
  public interface Stages {
    void run(String name, Consumer<DoubleConsumer> stage);
  }

  private final FleetPlan plan;
  private final Pool pool;
  private final Engine engine;
  private final Stages stages;

  private FleetRun(FleetPlan plan, Engine engine, Stages stages) {
    this.plan = plan;
    this.pool = new Pool(plan);
    this.engine = engine;
    this.stages = stages;
  }

  /**
   * Nothing is written unless all of it succeeds. {@code onStart} runs once the fleet is accepted.
   */
  public static FleetFile run(
      FleetPlan plan, Engine engine, Path out, boolean force, Runnable onStart, Stages stages) {
    OutputFolder.checkFree(out, ResultKind.FLEET, force, plan.inputs().keySet());
    FleetRun run = new FleetRun(plan, engine, stages);
    run.checkSize();
    try (OutputFolder folder = OutputFolder.open(out, ResultKind.FLEET, force)) {
      onStart.run();
      plan.inputs().forEach((name, content) -> folder.create(name).write(content));
      FleetResults results = run.into(folder);
      FleetFile file = FleetFile.of(plan, results, folder.checksums());
      folder.commit(file.text());
      return file;
    }
  }

  /** Estimates the number of starts from the first match, to refuse too large a fleet at once. */
  private void checkSize() {
    long[] players = Pool.players(pool.match(0).record());
    Starts.checkCount(curve(List.of(players)), plan.durationS(), players.length);
  }

  /** Takes each match's players, by second. */
  private ArrivalCurve curve(List<long[]> players) {
    if (plan.curve().isPresent()) {
      return plan.curve().get().arrivals(players);
    }
    // By Little's law, matches that run at once are their rate of starts times their length.
    double meanMatchS = players.stream().mapToInt(match -> match.length).average().orElseThrow();
    return ArrivalCurve.steady(
        plan.settings().concurrent().orElseThrow() * 60 / meanMatchS, plan.durationS());
  }

  private FleetResults into(OutputFolder folder) {
    IntStream numbers = IntStream.range(0, plan.settings().pool());
    List<Pool.CountedMatch> counted =
        run("Making matches", numbers.mapToObj(Pool.LoadJob::new).toList());
    List<MatchLoad> matches = counted.stream().map(Pool.CountedMatch::load).toList();
    List<long[]> players = counted.stream().map(Pool.CountedMatch::players).toList();
    int[] lengthsS = matches.stream().mapToInt(MatchLoad::durationS).toArray();
    Settings scenario = plan.scenario().settings();
    ArrivalCurve curve = curve(players);
    Seeds seeds = new Seeds(scenario.seed()).child("fleet").child(scenario.firstMatch());
    Starts starts = Starts.draw(curve, plan.durationS(), lengthsS, seeds);
    FleetLoad load = FleetLoad.of(starts, matches, plan.durationS());
    FleetTables.write(folder, load, starts, scenario);

    boolean hasFraming = plan.framing() != Framing.NONE;
    Optional<MatchFrames.Counts> counts =
        plan.followsPackets() ? Optional.of(makeFrames(starts)) : Optional.empty();
    Optional<BothWays> framed =
        counts.filter(unused -> hasFraming).map(all -> load.bytes().plus(all.framingBytes()));
    framed.ifPresent(bytes -> FleetTables.writeLink(folder, bytes));
    BothWays wireBytes = framed.orElse(load.bytes());
    Optional<Queueing> queues = counts.map(all -> queueing(starts, wireBytes, all.frames()));

    RateDivisors divisors =
        plan.curve()
            .map(stretch -> stretch.divisors(matches, players))
            .orElseGet(() -> RateDivisors.lengths(matches));
    LinkStudy study =
        new LinkStudy(
            wireBytes,
            queues,
            direction -> OtherSeeds.of(matches, curve, divisors, load, direction, seeds));
    Optional<FleetResults.Link> link =
        plan.settings().linkBps().map(bps -> study.link(bps, hasFraming && framed.isEmpty()));
    Optional<Queueing.NeededRate> needed = plan.settings().p99BoundMs().flatMap(study::needed);
    return new FleetResults(
        plan.durationS(),
        plan.curve().flatMap(CurveStretch::clock),
        plan.curve().flatMap(stretch -> stretch.conversion(players)),
        FleetResults.Loads.of(load),
        framed.map(FleetResults.FramedLoad::of),
        PoolSummary.of(matches, starts, plan.durationS(), divisors),
        queues.map(Queueing::coverage),
        link,
        needed,
        Optional.of(study.ranges()));
  }

  /** Makes the frames of the matches that run, and gives the whole fleet's counts. */
  private MatchFrames.Counts makeFrames(Starts starts) {
    int[] used = starts.distinctMatches();
    List<MatchFrames.Counts> counts =
        run("Making packets", IntStream.of(used).mapToObj(Pool.FramesJob::new).toList());
    IntFunction<MatchFrames.Counts> ofMatch = match -> counts.get(Arrays.binarySearch(used, match));
    return new MatchFrames.Counts(
        BothWays.sum(starts, match -> ofMatch.apply(match).frames(), plan.durationS()),
        BothWays.sum(starts, match -> ofMatch.apply(match).framingBytes(), plan.durationS()));
  }

  private Queueing queueing(Starts starts, BothWays wireBytes, BothWays frames) {
    FleetSettings link = plan.settings();
    return new Queueing(
        starts, wireBytes, frames, link.queueMs(), link.maxPackets(), this::runOnPool);
  }

  private <R extends Serializable> void runOnPool(
      String stage, List<? extends Queueing.Job<R>> jobs, Consumer<R> results) {
    List<OnPool<R>> onPool = jobs.stream().map(job -> new OnPool<R>(job)).toList();
    stages.run(stage, progress -> engine.run(pool, onPool, results, progress));
  }

  private record OnPool<R extends Serializable>(Queueing.Job<R> job) implements Work.Job<Pool, R> {
    @Override
    public R run(Pool pool, DoubleConsumer progress) {
      return job.run(pool, progress);
    }
  }

  private <R extends Serializable> List<R> run(
      String stage, List<? extends Work.Job<Pool, R>> jobs) {
    List<R> results = new ArrayList<>();
    stages.run(stage, progress -> engine.run(pool, jobs, results::add, progress));
    return results;
  }
}
