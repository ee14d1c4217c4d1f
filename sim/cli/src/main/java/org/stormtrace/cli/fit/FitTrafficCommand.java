package org.stormtrace.cli.fit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.cli.terminal.Advice;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.fit.traffic.TrafficFit;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "traffic",
    description = "Fit the traffic half of a model to one client's capture of a match.",
    footer = {
      "%nExamples:",
      "  stormtrace fit traffic match.pcapng --out my-game.json",
      "  stormtrace fit traffic packets.csv --start 39 --death 357 --out my-game.json",
      "  stormtrace simulate --model my-game.json --out run"
    })
final class FitTrafficCommand extends Subcommand {

  @Parameters(paramLabel = "CAPTURE", description = "A capture, of any kind that 'flows' reads.")
  @SuppressWarnings("NullAway.Init")
  Path capture;

  @Mixin ModelOutOptions model = new ModelOutOptions();
  @Mixin CaptureOptions flow = new CaptureOptions();
  @Mixin TimesOptions times = new TimesOptions();

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  private record Side(int packets, double packetsPerS, PayloadSizeGrid lattice, int burstPackets) {
    Side {
      packetsPerS = Numbers.round(packetsPerS, 2);
    }
  }

  private record Report(
      String out,
      double startS,
      @Nullable Double deathS,
      double endS,
      int tickUs,
      int openingS,
      Side down,
      Side up,
      CaptureNotes capture) {}

  @Override
  public void run() {
    Conversation packets = flow.read(capture, this);
    MatchTimes match = times.resolve(packets, this);
    TrafficFit fit;
    try {
      fit = TrafficFit.of(packets, match);
    } catch (BadInputException e) {
      throw new BadInputException(capture + ": " + Advice.of(e), e);
    }
    model.output().write(new Model(null, fit.model()));
    fit.notes().forEach(note -> note(note + "."));
    Downstream down = fit.model().down();
    Upstream up = fit.model().up();
    Report report =
        new Report(
            model.out.toString(),
            match.startS(),
            match.deathS().isPresent() ? match.deathS().getAsDouble() : null,
            match.endS(),
            down.tickUs(),
            fit.model().openingEndS(),
            new Side(
                fit.downPackets(), down.packetsPerS(), down.lattice(), down.viewSwitch().packets()),
            new Side(fit.upPackets(), up.packetsPerS(), up.lattice(), up.death().packets()),
            packets.reading());
    print(json ? Json.pretty(report) : describe(report));
  }

  private static String describe(Report report) {
    return """
    Fitted to %s down and %s up
      match    from %s to %s, %s
      tick     %s ms
      opening  %s
      down     %s
      up       %s
      written  %s
    """
        .formatted(
            Words.count(report.down().packets(), "packet"),
            Words.count(report.up().packets(), "packet"),
            MatchTimes.text(report.startS()),
            MatchTimes.text(report.endS()),
            report.deathS() == null ? "no death" : "death at " + MatchTimes.text(report.deathS()),
            Numbers.fixed(report.tickUs() / 1000.0, 2),
            report.openingS() == 0 ? "none" : report.openingS() + " s",
            describe(report.down(), "a view switch"),
            describe(report.up(), "death"),
            report.out());
  }

  private static String describe(Side side, String event) {
    PayloadSizeGrid lattice = side.lattice();
    return Numbers.fixed(side.packetsPerS(), 1)
        + " packets a second, "
        + (lattice.equals(PayloadSizeGrid.NONE)
            ? "any size"
            : "sizes " + lattice.firstBytes() + " + " + lattice.stepBytes() + "k bytes")
        + (side.burstPackets() == 0
            ? ", no burst at "
            : ", a burst of " + side.burstPackets() + " at ")
        + event;
  }
}
