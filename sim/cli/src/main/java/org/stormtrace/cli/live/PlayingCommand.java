package org.stormtrace.cli.live;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.simulate.ScenarioOptions;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.StretchOptions;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.live.result.LiveMatch;
import org.stormtrace.live.run.LiveRun;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.excerpt.ClientList;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.world.MatchRecord;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that runs the server: it chooses the match and the scheme, and writes the result. */
abstract class PlayingCommand extends LiveSubcommand {
  @Parameters(
      paramLabel = "BUNDLE",
      arity = "0..1",
      description = "Default: the match of the scenario that the flags give.")
  @Nullable Path bundle;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS:PORT",
      description = "The server's address, for both TCP and UDP. Default: ${DEFAULT-VALUE}.")
  String listen = "127.0.0.1:" + Endpoints.DEFAULT_PORT;

  @Mixin StretchOptions stretch = new StretchOptions();

  @Option(
      names = "--scheme",
      paramLabel = "NAME",
      description = "unicast, multicast or ndn. Default: unicast.")
  String scheme = "unicast";

  @Option(
      names = "--hop-limit",
      paramLabel = "N",
      description = "Multicast crosses fewer routers than this. Default: 1.")
  @Nullable Integer hopLimit;

  @Option(
      names = "--logs-after",
      description =
          "Hosts send their logs after the traffic, and not beside it. A host that vanishes then"
              + " leaves no measurements.")
  boolean logsAfter;

  @Mixin ScenarioOptions scenario = new ScenarioOptions();
  @Mixin PluginOption plugins = new PluginOption();

  @Option(names = "--force", description = "Replace a live run that stormtrace wrote there.")
  boolean force;

  @Option(names = "--json", description = "Print live.json.")
  boolean json;

  final InetSocketAddress address() {
    return Flags.parse("--listen", listen, text -> Endpoints.parse(text, Endpoints.DEFAULT_PORT));
  }

  final LiveRun prepare(Optional<ClientList> clients) {
    Excerpt excerpt = stretch.excerpt(clients);
    LiveScheme chosen =
        Flags.parse(
            "--scheme", scheme, name -> Names.constant("scheme", name, LiveScheme.values()));
    if (hopLimit != null) {
      Check.range("--hop-limit", hopLimit, 1, 255);
      warnUnless(
          chosen == LiveScheme.MULTICAST, "--hop-limit has no effect without the scheme multicast");
    }
    ScenarioInput input = ScenarioInput.read(scenario.config(), scenario.flags().nodes());
    if (ResultKind.LIVE_RUN.isNamedIn(input.written())) {
      throw new BadInputException(
          scenario.config()
              + ": is the index of a live run, and not a scenario; the run's report has the"
              + " commands that play it again");
    }
    LiveMatch match =
        bundle == null
            ? LiveMatch.of(scenario.load(plugins.load(), Purpose.LIVE, this::warn))
            : storedMatch(bundle, input);
    MatchRecord record = match.trace().record();
    excerpt.checkAgainst(record, match.place());
    LiveSettings settings =
        new LiveSettings(
            chosen,
            excerpt.fromUs(),
            excerpt.endUsIn(record),
            StudyPlan.bind(input.merged()),
            Objects.requireNonNullElse(hopLimit, 1),
            logsAfter);
    settings
        .studyChanges(false)
        .forEach(change -> warn(change.key() + " has no effect in this live run"));
    return new LiveRun(match, settings, out, force);
  }

  /** Of the settings, a bundle leaves only the study's to choose. */
  private LiveMatch storedMatch(Path folder, ScenarioInput input) {
    Node given = input.merged();
    if (given.find("files").isEmpty()) {
      ScenarioFile.checkSections(given);
    }
    warnUnless(
        input.file() == null || input.settings().find(StudySettings.SECTION).isPresent(),
        "--config has no effect on a bundle, unless it has the section 'study'");
    for (Node flag : input.flags()) {
      warnUnless(
          flag.find(StudySettings.SECTION).isPresent(),
          flag.place() + " has no effect on a bundle, whose match is already made");
    }
    plugins.load().unused(List.of()).forEach(this::warn);
    return LiveMatch.ofBundle(folder);
  }

  final void warnUnless(boolean isFine, String warning) {
    if (!isFine) {
      warn(warning);
    }
  }

  final void show(LiveRun.Stored stored) {
    LiveFile result = stored.file();
    Path folder = stored.folder();
    result.warnings().forEach(this::warn);
    print(
        json
            ? TextFiles.read(ResultKind.LIVE_RUN.indexIn(folder), Documents.MAX_JSON_BYTES)
            : LiveText.describe(result) + ReportCommand.written(folder));
    if (result.partial()) {
      throw new NetworkFailure("the run ended early; " + folder + " has the measurements so far");
    }
  }
}
