package org.stormtrace.cli.study;

import java.util.Objects;
import java.util.stream.Collectors;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudySummary;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** A study's results for the terminal. */
final class StudyText {
  private static final String[] HEAD = {
    "", "server out", "saving", "server in", "all links", "saving", "mean", "95%", "peak"
  };
  private static final String[] UNITS = {
    "scheme", "MB", "%", "MB", "MB", "%", "Mbit/s", "Mbit/s", "Mbit/s"
  };

  private StudyText() {}

  static String describe(StudyFile file) {
    StudySummary results = file.results();
    Network network = file.network();
    TextTable table = new TextTable().add(HEAD).add(UNITS);
    results
        .schemes()
        .forEach(
            (label, scheme) ->
                table.add(
                    label,
                    millions(scheme.figure(Metric.SERVER_EGRESS_BYTES), 1),
                    percent(scheme.figure(Metric.EGRESS_SAVING)),
                    millions(scheme.figure(Metric.SERVER_INGRESS_BYTES), 1),
                    millions(scheme.figure(Metric.LINK_BYTES), 1),
                    percent(scheme.figure(Metric.LINK_SAVING)),
                    millions(scheme.figure(Metric.MEAN_EGRESS_BPS), 2),
                    millions(scheme.figure(Metric.P95_EGRESS_BPS), 2),
                    millions(scheme.figure(Metric.PEAK_EGRESS_BPS), 2)));
    int matches = results.matches().size();
    return Words.count(matches, "match", "matches")
        + " on "
        + Names.quote(network.name())
        + " ("
        + Words.count(network.routers().size(), "router", "routers")
        + "), server at "
        + Names.quote(network.routers().get(network.serverRouter()).name())
        + "\n\n"
        + table
        + "\nRates are the server's egress. A negative saving costs more than unicast.\n"
        + (matches > 1 ? "Figures are means of a match; ± is the 95% confidence interval.\n" : "")
        + "  groups   "
        + Numbers.fixed(results.meanGroupSize().mean(), 1)
        + " receivers of a view on average, "
        + Numbers.fixed(results.largestGroupSize().mean(), 0)
        + " at most\n"
        + Objects.requireNonNull(results.schemes().get(BuiltInSchemes.BASELINE))
            .busiestLinks()
            .stream()
            .limit(3)
            .map(
                link ->
                    "  busy     "
                        + Names.quote(link.from())
                        + " to "
                        + Names.quote(link.to())
                        + ", "
                        + Words.megabytes((double) link.bytes())
                        + " by unicast\n")
            .collect(Collectors.joining());
  }

  static String millions(Estimate figure, int decimals) {
    return Numbers.fixed(figure.mean() / 1e6, decimals);
  }

  static String percent(Estimate share) {
    if (Double.isNaN(share.mean())) {
      return "-";
    }
    return Numbers.fixed(100 * share.mean(), 1)
        + (Double.isNaN(share.high())
            ? ""
            : " ± " + Numbers.fixed(100 * (share.high() - share.mean()), 1));
  }
}
