package org.stormtrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.LocalPaths;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.fit.FitCommand;
import org.stormtrace.cli.fit.FlowsCommand;
import org.stormtrace.cli.fit.ValidateCommand;
import org.stormtrace.cli.footage.ExtractCommand;
import org.stormtrace.cli.footage.HeatmapCommand;
import org.stormtrace.cli.footage.MapCommand;
import org.stormtrace.cli.live.LiveCommand;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.results.VerifyCommand;
import org.stormtrace.cli.simulate.BackgroundCommand;
import org.stormtrace.cli.simulate.ConfigCommand;
import org.stormtrace.cli.simulate.ExportCommand;
import org.stormtrace.cli.simulate.SimulateCommand;
import org.stormtrace.cli.simulate.WatchCommand;
import org.stormtrace.cli.study.CampaignCommand;
import org.stormtrace.cli.study.FleetCommand;
import org.stormtrace.cli.study.MergeCommand;
import org.stormtrace.cli.study.StudyCommand;
import org.stormtrace.cli.terminal.Advice;
import org.stormtrace.cli.terminal.ClusterException;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.live.control.NetworkFailure;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code stormtrace} command: exit 0 when done, 2 for bad input, 1 for anything else. */
@Command(
    name = Product.NAME,
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    versionProvider = Main.Version.class,
    usageHelpWidth = 100,
    description = "Battle royale movement and network traces for games-networking research.",
    footer = {
      "%nExamples:",
      "  stormtrace simulate",
      "  stormtrace study traces-out --out study",
      "  stormtrace report study",
      "  stormtrace campaign --help"
    })
public final class Main {
  private static final int BAD_INPUT = 2;
  private static final int FAILED = 1;

  private static volatile boolean stopping;

  private Main() {}

  public static void main(String[] args) {
    // The launcher keeps Java away from the screen, which this one command needs.
    if (args.length > 0 && args[0].equals(WatchCommand.NAME)) {
      System.clearProperty("java.awt.headless");
    }
    launch((out, err) -> run(out, err, args));
  }

  /**
   * Runs {@code fleet} on a cluster if that is the first word, or else {@code campaign}, and exits.
   * {@code footer} ends the help.
   */
  public static void runOn(Engine cluster, String[] words, String... footer) {
    boolean isFleet = words.length > 0 && words[0].equals(FleetCommand.NAME);
    String[] args =
        isFleet
            ? words
            : Stream.concat(Stream.of("campaign"), Stream.of(words)).toArray(String[]::new);
    CommandSpec command =
        CommandSpec.forAnnotatedObject(
            isFleet ? new FleetCommand(cluster) : new CampaignCommand(cluster));
    command.usageMessage().footer(footer);
    launch((out, err) -> run(Map.of(args[0], command), out, err, args));
  }

  private static void launch(ToIntBiFunction<PrintWriter, PrintWriter> command) {
    PrintWriter out =
        new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    // After Ctrl-C the working files are deleted while threads still write them. Their errors are
    // not shown.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopping = true));
    System.exit(command.applyAsInt(out, err));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    Map<String, Class<?>> commands = commands();
    // Reflecting over a command takes time, so only the one that is asked for is set up.
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0]));
    }
    return run(commands, out, err, args);
  }

  private static int run(
      Map<String, ?> commands, PrintWriter out, PrintWriter err, String... args) {
    CommandLine line = new CommandLine(new Main());
    commands.forEach(line::addSubcommand);
    line.setOut(out)
        .setErr(err)
        .registerConverter(Path.class, Main::localPath)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setParameterExceptionHandler((e, unused) -> refuse(e, err))
        .setExecutionExceptionHandler((e, command, parsed) -> fail(e, err));
    int status;
    try {
      status = line.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError e) {
      CommandLine command = args.length == 0 ? null : line.getSubcommands().get(args[0]);
      boolean threaded =
          command != null && command.getCommandSpec().findOption("--threads") != null;
      err.println(
          Product.NAME
              + ": out of memory; use "
              + (threaded ? "fewer --threads, or " : "")
              + "a larger heap, as with JAVA_OPTS=-Xmx4g");
      status = FAILED;
    }
    if (out.checkError() && status == 0) {
      err.println(Product.NAME + ": cannot write to standard output");
      status = FAILED;
    }
    err.flush();
    return status;
  }

  private static Path localPath(String typed) {
    try {
      LocalPaths.check(typed);
    } catch (BadInputException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
    return Path.of(typed);
  }

  static Map<String, Class<?>> commands() {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    commands.put("simulate", SimulateCommand.class);
    commands.put(WatchCommand.NAME, WatchCommand.class);
    commands.put("export", ExportCommand.class);
    commands.put("study", StudyCommand.class);
    commands.put("campaign", CampaignCommand.class);
    commands.put("merge", MergeCommand.class);
    commands.put(FleetCommand.NAME, FleetCommand.class);
    commands.put("live", LiveCommand.class);
    commands.put("report", ReportCommand.class);
    commands.put("verify", VerifyCommand.class);
    commands.put("config", ConfigCommand.class);
    commands.put("extract", ExtractCommand.class);
    commands.put("heatmap", HeatmapCommand.class);
    commands.put("map", MapCommand.class);
    commands.put("background", BackgroundCommand.class);
    commands.put("flows", FlowsCommand.class);
    commands.put("fit", FitCommand.class);
    commands.put("validate", ValidateCommand.class);
    commands.put("completion", CompletionCommand.class);
    return commands;
  }

  private static int refuse(ParameterException e, PrintWriter err) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    String message = e.getMessage() + "; see '" + command.qualifiedName() + " --help'";
    if (e instanceof UnmatchedArgumentException unmatched) {
      String typed = unmatched.getUnmatched().get(0);
      if (typed.startsWith("-")) {
        List<String> options = new ArrayList<>(command.optionsMap().keySet());
        options.removeIf(name -> !name.startsWith("--"));
        message = Names.unknown("option", typed, options);
      } else if (!command.subcommands().isEmpty()) {
        message = Names.unknown("command", typed, command.subcommands().keySet());
      }
    }
    err.println(Product.NAME + ": " + message);
    return BAD_INPUT;
  }

  private static int fail(Exception e, PrintWriter err) {
    if (stopping) {
      return FAILED;
    }
    if (e instanceof BadInputException fault) {
      err.println(Product.NAME + ": " + Advice.of(fault));
      return BAD_INPUT;
    }
    if (e instanceof ClusterException || e instanceof NetworkFailure) {
      err.println(Product.NAME + ": " + e.getMessage());
      return FAILED;
    }
    err.println(Product.NAME + ": internal error; please report it with the lines below");
    e.printStackTrace(err);
    return FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Product.NAME + " " + Product.VERSION};
    }
  }
}
