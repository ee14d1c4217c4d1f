package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.study.result.DelayTables;

/** The content of a live run's page. {@code timelines} are by player. */
record LivePage(
    LiveFile run, Map<Long, PlayerDelays.Seconds> timelines, Optional<Prediction> study) {
  /**
   * {@code study} is the folder of a study whose prediction is to stand beside the measurements.
   */
  static Page of(Path folder, Optional<Path> study) {
    StoredFolder stored = StoredFolder.open(ResultKind.LIVE_RUN, folder);
    LiveFile run = LiveFile.read(stored);
    Map<Long, PlayerDelays.Seconds> timelines =
        PlayerDelays.read(
            stored.verified(DelayTables.TIMELINE_FILE),
            0,
            nameOfMatch(run),
            Names.of(run.played().scheme()));
    LivePage content = new LivePage(run, timelines, study.map(other -> Prediction.of(other, run)));
    String remark =
        "Measured by stormtrace %s. These commands play the same packets on loopback; 'live serve' and 'live join' play them over a network."
            .formatted(stored.release());
    if (run.recipe().needsItsBundle()) {
      remark += " They need the match's bundle, which holds its own map or model.";
    }
    return new Page(
        "Live run",
        content.facts(),
        run.warnings(),
        run.plugins(),
        content.commands(),
        remark,
        "live",
        content);
  }

  /** The number and the seed, as the tables have them. */
  static List<String> nameOfMatch(LiveFile run) {
    return List.of(Integer.toString(run.recipe().firstMatch()), Long.toString(run.recipe().seed()));
  }

  private Map<String, String> facts() {
    LiveFile.Played played = run.played();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Match", nameOfMatch(run).get(0));
    facts.put("Seed", nameOfMatch(run).get(1));
    facts.put("Model", run.recipe().model());
    facts.put("Scheme", Names.of(played.scheme()));
    facts.put("Clients", played.clients());
    facts.put("Played", played.stretch());
    facts.put("Hosts", Integer.toString(run.hosts().size()));
    facts.put(
        "Clock error",
        run.clockErrorMs() == 0
            ? "none, with one clock"
            : "up to " + Numbers.text(run.clockErrorMs()) + " ms");
    if (run.partial() || !run.keptUp()) {
      facts.put(
          "Result",
          Stream.of(
                  run.partial() ? "partial" : "",
                  run.keptUp() ? "" : "stormtrace could not keep up")
              .filter(words -> !words.isEmpty())
              .collect(Collectors.joining(", and ")));
    }
    study.ifPresent(prediction -> facts.put("Study", prediction.conditions()));
    return facts;
  }

  private List<String> commands() {
    List<String> live =
        new ArrayList<>(List.of("live", "local", "runs", "--clients", run.played().clients()));
    live.addAll(run.played().flags());
    return Stream.concat(Stream.of(run.recipe().command("runs")), Page.again(live).stream())
        .toList();
  }
}
