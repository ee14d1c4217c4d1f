package org.stormtrace.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.Plugins;

/**
 * The browsers and the results that all tests of pages share. Each is made when it is first needed.
 */
final class Stage implements AutoCloseable {
  private static final String[] NOTHING_DOWN = {
    "traffic.down_packets_per_s={mean: 0, sd: 0}", "traffic.opening_packets_per_s=0"
  };

  private interface Maker {
    void make(Path out) throws IOException;
  }

  private final Path folder = Files.createTempDirectory("pages");
  private final Map<Browser.Kind, Browser> browsers = new EnumMap<>(Browser.Kind.class);

  Stage() throws IOException {}

  Browser browser(Browser.Kind kind) throws IOException {
    Path downloads = Files.createDirectories(folder.resolve("downloads-" + kind));
    return browsers.computeIfAbsent(
        kind,
        unused -> kind == Browser.Kind.CHROMIUM ? new Chromium(downloads) : new Firefox(downloads));
  }

  /** A whole match of the default scenario, with background traffic. */
  Path match() throws IOException {
    return once("match", out -> Runs.simulateInFull(out, "background=quake3:players=4"))
        .resolve("match-000000");
  }

  /** Match 2 of seed 5, with teams, fights, knock-downs and background traffic. */
  Path squads() throws IOException {
    return once(
            "squads",
            out ->
                Runs.simulateInFull(
                    out,
                    "model=measured",
                    "team_size=4",
                    "players=24",
                    "seed=5",
                    "first_match=2",
                    "background=quake3"))
        .resolve("match-000002");
  }

  /** Of three matches of seed 7 with background traffic, under all schemes. */
  Path study() throws IOException {
    Path runs = once("runs", out -> Runs.simulate(out, "matches=3", "background=quake3"));
    return once("study", out -> Runs.study(runs, out, Plugins.NONE, "study.schemes=all"));
  }

  /** Of one point, without background traffic. */
  Path campaign() throws IOException {
    return once("campaign", out -> Runs.campaign(out, Plugins.NONE, "matches=3"));
  }

  /** Only point 1 has background traffic, and a search for NDN's break-even point. */
  Path sweep() throws IOException {
    return once(
        "sweep",
        out ->
            Runs.campaign(
                out,
                Plugins.NONE,
                "matches=3",
                "study.schemes=multicast,ndn",
                "sweep.background=[[],[quake3]]",
                "break_even=[{key: study.audience.viewers, from: 0, to: 1000, figure:"
                    + " ndn_link_saving, points: [1]}]"));
  }

  /** Of two matches, on a server's link so slow that it loses packets. 'twice' gives only bytes. */
  Path latency() throws IOException {
    Path runs = once("latency-runs", out -> Runs.simulate(out, "matches=2"));
    return once(
        "latency",
        out ->
            Runs.study(
                runs,
                out,
                Runs.twice("twice"),
                "study.schemes=multicast,ndn,twice",
                "study.latency=true",
                "study.network.server_bps=250kbps",
                "study.network.queue_packets=5"));
  }

  /** Of a match with fights, on the classes of {@link Runs#classes}. 'twice' gives only bytes. */
  Path classes() throws IOException {
    Path runs = once("class-runs", out -> Runs.simulateInFull(out, "model=measured", "players=8"));
    return once(
        "classes",
        out ->
            Runs.study(
                runs,
                out,
                Runs.twice("twice"),
                "study.schemes=ndn,twice",
                "study.latency=true",
                Runs.classes(folder)));
  }

  /** Five minutes on a link that is overloaded in some of them, with a needed rate. */
  Path fleet() throws IOException {
    return once(
        "fleet",
        out ->
            Runs.fleet(
                out,
                Plugins.NONE,
                "fleet.scheme=multicast",
                "fleet.concurrent=10",
                "fleet.duration_s=300",
                "fleet.link_bps=3.5Mbps",
                "fleet.p99_bound_ms=20"));
  }

  /** One page of each kind, which together have every figure. */
  List<Path> ofEachKind() throws IOException {
    return List.of(squads(), study(), campaign(), sweep(), latency(), classes(), fleet());
  }

  /** A match, a study and a sweep in which the server sends nothing. */
  List<Path> withNothingDown() throws IOException {
    Path runs = once("silent-runs", out -> Runs.simulate(out, NOTHING_DOWN));
    return List.of(
        runs,
        once("silent-study", out -> Runs.study(runs, out, Plugins.NONE)),
        once(
            "silent-sweep",
            out ->
                Runs.campaign(
                    out,
                    Plugins.NONE,
                    NOTHING_DOWN[0],
                    NOTHING_DOWN[1],
                    "matches=2",
                    "sweep.players=[3,4]")));
  }

  private Path once(String name, Maker maker) throws IOException {
    Path out = folder.resolve(name);
    if (!Files.exists(out)) {
      maker.make(out);
    }
    return out;
  }

  @Override
  public void close() throws IOException {
    browsers.values().forEach(Browser::close);
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
