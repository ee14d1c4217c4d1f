package org.stormtrace.live.result;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.measure.DeliveryMatcher;
import org.stormtrace.live.measure.EndRecord;
import org.stormtrace.live.measure.RouteBounds;
import org.stormtrace.live.measure.RunLogs;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.study.experience.ClassTally;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.result.DelayTables;
import org.stormtrace.traffic.excerpt.ClientList;

/** Turns a run's logs into a result's files. */
public final class LiveWriter {
  /**
   * A file of the user's with one of these names must be found before the run, which cannot be
   * repeated.
   */
  public static final List<String> FILES =
      List.of(
          "deliveries.parquet",
          "background.parquet",
          "latency.csv",
          "experience.csv",
          "duels.csv",
          DelayTables.TIMELINE_FILE);

  private final LiveMatch match;
  private final RunLogs run;
  private final LiveSettings settings;

  public LiveWriter(LiveMatch match, RunLogs run) {
    this.match = match;
    this.run = run;
    this.settings = run.settings();
  }

  /** Writes and commits the result, and gives the content of its index. */
  public LiveFile write(OutputFolder folder, Operator operator) throws IOException {
    try (Operator.Stage stage = operator.begin("Measuring")) {
      LiveFile result = measure(folder, stage);
      folder.commit(result);
      return result;
    }
  }

  private LiveFile measure(OutputFolder folder, Operator.Stage stage) throws IOException {
    RouteBounds bounds = RouteBounds.of(run);
    DeliveryTally tally =
        new DeliveryTally(
            match.trace(),
            run,
            bounds,
            folder,
            timeUs -> stage.reached(timeUs - settings.fromUs(), run.endUs() - settings.fromUs()));
    long surplus = DeliveryMatcher.match(run, bounds.cutOffUs(), tally);
    Map<String, Delays> delays = tally.finish();
    writeTables(folder, delays, tally.experience);
    Map<String, DelaySummary> measures = new LinkedHashMap<>();
    delays.forEach((name, own) -> measures.put(name, DelaySummary.of(own)));

    EndSummary server = EndSummary.of(run.server(), settings.fromUs());
    List<LiveFile.Host> hosts = new ArrayList<>();
    for (int host = 0; host < run.hosts().size(); host++) {
      hosts.add(host(host, tally.experience));
    }
    double stallMs = settings.study().stallMs();
    List<String> shortfalls =
        Stream.concat(
                server.shortfalls("the server", stallMs),
                hosts.stream().flatMap(host -> host.tool().shortfalls(host.name(), stallMs)))
            .toList();
    double clockErrorMs =
        hosts.stream().mapToDouble(LiveFile.Host::clockErrorMs).max().orElseThrow();
    return new LiveFile(
        match.recipe(),
        match.plugins(),
        played(),
        !run.faults().isEmpty(),
        shortfalls.isEmpty(),
        warnings(shortfalls, tally),
        clockErrorMs,
        tally.shared,
        tally.padded,
        surplus,
        DelaySummary.PERCENTS,
        measures,
        server,
        hosts);
  }

  private void writeTables(
      OutputFolder folder, Map<String, Delays> delays, MatchExperience experience) {
    DelayTables tables = new DelayTables(folder, "");
    DelayTables.RowKey key =
        new DelayTables.RowKey(
            match.trace().index(), Names.of(settings.scheme()), match.trace().seed(), "");
    delays.forEach((name, own) -> tables.addMeasure(key, name, own));
    IntStream hostOfPlayer = IntStream.range(0, players()).map(run.assignment()::hostOf);
    tables.addPlayers(
        key,
        experience,
        hostOfPlayer.mapToObj(host -> host == Assignment.NO_HOST ? "" : name(host)).toList());
  }

  private LiveFile.Host host(int number, MatchExperience experience) throws IOException {
    EndRecord end = run.hosts().get(number);
    IntPredicate isOwn = player -> run.assignment().hostOf(player) == number;
    return new LiveFile.Host(
        name(number),
        clients(isOwn).toString(),
        inS(Math.max(settings.fromUs(), end.cutOffUs().orElse(run.endUs()))),
        (double) end.clock().errorUs() / 1000,
        Numbers.round(1e6 * end.clock().drift(), 2),
        EndSummary.of(end, settings.fromUs()),
        new ClassTally().add(experience, isOwn).summary());
  }

  private static String name(int host) {
    return "host-" + host;
  }

  private int players() {
    return run.assignment().flows().players();
  }

  private ClientList clients(IntPredicate isChosen) {
    return ClientList.of(
        IntStream.range(0, players())
            .filter(isChosen)
            .collect(BitSet::new, BitSet::set, BitSet::or));
  }

  private List<String> warnings(List<String> shortfalls, DeliveryTally tally) {
    List<String> warnings = new ArrayList<>();
    if (!shortfalls.isEmpty()) {
      warnings.add(
          "stormtrace could not keep up, so the figures are not the network's alone: "
              + Names.firstFew(shortfalls));
    }
    if (!run.faults().isEmpty()) {
      warnings.add("the result is partial: " + Names.firstFew(run.faults()));
    }
    if (tally.packets == 0) {
      warnings.add("no packet was measured");
    } else if (tally.shared == 0 && settings.scheme() != LiveScheme.UNICAST) {
      warnings.add(
          "the scheme %s had no effect: nobody watched these clients' views in this stretch, so all packets went by unicast"
              .formatted(Names.of(settings.scheme())));
    }
    return warnings;
  }

  private LiveFile.Played played() {
    ClientList clients = clients(player -> run.assignment().hostOf(player) != Assignment.NO_HOST);
    boolean isWholeTime =
        settings.fromUs() == 0
            && settings.toUs() == match.trace().record().durationS() * 1_000_000L;
    List<String> flags = new ArrayList<>(List.of("--scheme", Names.of(settings.scheme())));
    if (!isWholeTime) {
      Collections.addAll(
          flags,
          "--from",
          Numbers.text(inS(settings.fromUs())),
          "--to",
          Numbers.text(inS(settings.toUs())));
    }

    if (settings.hopLimit() > 1) {
      Collections.addAll(flags, "--hop-limit", Integer.toString(settings.hopLimit()));
    }
    if (settings.logsAfter()) {
      flags.add("--logs-after");
    }
    settings
        .studyChanges(true)
        .forEach(change -> Collections.addAll(flags, "--set", change.assignment()));
    boolean isWhole =
        isWholeTime && clients.players().count() == players() && run.faults().isEmpty();
    return new LiveFile.Played(
        settings.scheme(),
        inS(settings.fromUs()),
        inS(settings.toUs()),
        inS(run.endUs()),
        players(),
        clients.toString(),
        isWhole,
        flags);
  }

  private static double inS(long timeUs) {
    return (double) timeUs / 1e6;
  }
}
