package org.stormtrace.cli.fit;

import static org.stormtrace.base.text.Words.grouped;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.capture.files.Captures;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "flows",
    description = "List a capture's UDP and TCP flows, busiest first.",
    footer = {
      "%nExamples:",
      "  stormtrace flows evening.pcapng",
      "  stormtrace flows server.pcap.gz --json"
    })
public final class FlowsCommand extends Subcommand {
  private static final int MAX_ROWS = 1000;
  private static final int MAX_REMARKED = 10;
  private static final String HEADINGS =
      "flow,protocol,client (a),server (b),packets,up,down,payload bytes,start s,duration s";

  @Parameters(
      paramLabel = "CAPTURE",
      description =
          "A pcap or pcapng file, a table from Wireshark or tshark, a bundle's packets.csv or a"
              + " packet log, plain or gzipped.")
  @SuppressWarnings("NullAway.Init")
  Path capture;

  @Option(names = "--json", description = "Print every flow as JSON.")
  boolean json;

  @Override
  public void run() {
    FlowListing listing = Captures.flows(capture);
    CaptureOptions.tell(listing.reading(), this);
    List<Flow> flows = listing.flows();
    if (!json) {
      print(flows.isEmpty() ? "No UDP or TCP packets.\n" : table(flows));
      return;
    }
    // A flow at a time, since there can be very many.
    print("[");
    for (Flow flow : flows) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>(Json.fields(flow));
      // The output is a bare list, so each flow repeats this fact about the whole file.
      fields.put("file_passed_over", listing.reading().passedOver());
      print((flow.number() == 1 ? "\n  " : ",\n  ") + Json.compact(fields));
    }
    print(flows.isEmpty() ? "]\n" : "\n]\n");
  }

  private static String table(List<Flow> flows) {
    TextTable table = new TextTable().add(HEADINGS.split(",", -1));
    for (Flow flow : flows.subList(0, Math.min(MAX_ROWS, flows.size()))) {
      table.add(
          Integer.toString(flow.number()),
          flow.protocol(),
          flow.a(),
          flow.b(),
          grouped(flow.packets()),
          grouped(flow.upPackets()),
          grouped(flow.downPackets()),
          grouped(flow.upPayloadBytes() + flow.downPayloadBytes()),
          Numbers.fixed(flow.startS(), 1),
          Numbers.fixed(flow.durationS(), 1));
    }
    StringBuilder text = new StringBuilder(table.toString());
    flows.stream().limit(MAX_REMARKED).forEach(flow -> text.append(remarks(flow)));
    if (flows.size() > MAX_ROWS) {
      text.append("and " + grouped(flows.size() - MAX_ROWS) + " more; --json lists all\n");
    }
    return text.toString();
  }

  private static String remarks(Flow flow) {
    String name = "Flow " + flow.number();
    return (flow.looksLike() == null ? "" : name + " looks like " + flow.looksLike() + ".\n")
        + (flow.continues() == null
            ? ""
            : name + " continues flow " + flow.continues() + " from another port or address.\n");
  }
}
