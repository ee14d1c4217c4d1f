package org.stormtrace.network.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyBuilder.Value;

/**
 * Reads a file as ndnSIM's AnnotatedTopologyReader does. That reader sets up all links with one
 * helper object, so a link without a delay or a queue has that of the link before it.
 */
final class NdnSimReader {
  private static final Pattern TIME = Pattern.compile("(?i)[\\d.]++[mun]?s");
  private static final Pattern TIME_UNIT = Pattern.compile("(?i)[mun]?s");
  private static final Pattern RATE_UNIT = Pattern.compile("(?i)[kmgt]?(bps|b/s|bit/s)");
  private static final int MOST_FIELDS = 9;

  /** The size of ns-3's DropTailQueue unless an attribute sets it. */
  private static final String DROP_TAIL_PACKETS = "100";

  /** An ns-3 class with its attributes, as in {@code ns3::DropTailQueue,MaxPackets=20}. */
  private record Ns3Object(String type, Map<String, String> attributes) {
    static Ns3Object of(Value value) {
      String[] parts = value.text().split(",", -1);
      Map<String, String> attributes = new HashMap<>();
      for (int at = 1; at < parts.length; at++) {
        String[] pair = parts[at].split("=", 2);
        attributes.put(pair[0], pair.length > 1 ? pair[1] : "");
      }
      return new Ns3Object(parts[0].replaceFirst("<.*", ""), attributes);
    }
  }

  private final TopologyBuilder draft;
  private final Set<List<String>> listed = new HashSet<>();
  private OptionalLong delayUs = OptionalLong.empty();
  private @Nullable Value queue;

  private NdnSimReader(TopologyBuilder draft) {
    this.draft = draft;
  }

  static void read(String text, TopologyBuilder draft) {
    draft.noCoordinates = "ndnSIM's coordinates are often only drawing positions and are not used";
    NdnSimReader reader = new NdnSimReader(draft);
    String section = "";
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      line++;
      String content = LineFormats.content(lines.next());
      if (content.equalsIgnoreCase("router") || content.equalsIgnoreCase("link")) {
        section = content.toLowerCase(Locale.ROOT);
      } else if (!content.isEmpty() && section.equals("router")) {
        reader.router(LineFormats.SPACES.split(content, MOST_FIELDS), line);
      } else if (!content.isEmpty() && section.equals("link")) {
        reader.link(reader.columns(LineFormats.SPACES.split(content, MOST_FIELDS), line), line);
      }
    }
  }

  private void router(String[] fields, int line) {
    if (fields[0].equalsIgnoreCase("links")) {
      throw draft.fault(line, "the heading of the links is 'link'");
    }
    draft.router(fields[0], Map.of(), line);
  }

  /** From, to, capacity, metric, delay, queue and loss, with each unit joined to its number. */
  private List<Value> columns(String[] fields, int line) {
    if (fields.length < 2) {
      throw draft.fault(line, "a link needs two routers: from to capacity metric delay");
    }
    List<String> columns = new ArrayList<>(Arrays.asList(fields));
    joinUnit(columns, 2, RATE_UNIT);
    if (columns.stream().limit(4).skip(2).anyMatch(TIME.asMatchPredicate())) {
      throw draft.fault(
          line, "the delay belongs in the fifth column: from to capacity metric delay");
    }
    joinUnit(columns, 4, TIME_UNIT);
    return columns.stream().map(column -> new Value(column, line)).toList();
  }

  private static void joinUnit(List<String> columns, int at, Pattern unit) {
    if (columns.size() > at + 1 && unit.matcher(columns.get(at + 1)).matches()) {
      columns.set(at, columns.get(at) + columns.remove(at + 1));
    }
  }

  private void link(List<Value> columns, int line) {
    String from = columns.get(0).text();
    String to = columns.get(1).text();
    if (!from.equals(to) && listed.contains(List.of(to, from))) {
      draft.warnings.add("a link whose reverse is on an earlier line is left out, as in ndnSIM");
      return;
    }
    listed.add(List.of(from, to));
    if (columns.size() > 4) {
      delayUs = OptionalLong.of(draft.quantities.delayUs(columns.get(4), ""));
    } else if (delayUs.isPresent()) {
      draft.warnings.add("a link without a delay has that of the link before it, as in ndnSIM");
    }
    Value earlierQueue = queue;
    if (columns.size() > 5) {
      queue = sizeOf(columns.get(5), earlierQueue);
    }
    Value ownQueue = queue;
    draft.add(
        from,
        to,
        delayUs,
        columns.size() > 3 ? columns.get(3) : null,
        () ->
            new LinkCapacity(
                columns.size() > 2
                    ? Optional.of(draft.quantities.rateBps(columns.get(2), ""))
                    : Optional.empty(),
                ownQueue == null ? OptionalInt.empty() : OptionalInt.of(packets(ownQueue)),
                columns.size() > 6 ? loss(columns.get(6)) : 0,
                0),
        line);
  }

  /** The size of a drop-tail queue that is given as a class; any other queue as it stands. */
  private static Value sizeOf(Value queue, @Nullable Value earlier) {
    Ns3Object object = Ns3Object.of(queue);
    Map<String, String> attributes = object.attributes();
    if (!object.type().equals("ns3::DropTailQueue")
        || attributes.getOrDefault("Mode", "").endsWith("BYTES")
        || attributes.getOrDefault("MaxSize", "").endsWith("B")) {
      return queue;
    }
    // Naming the class again leaves its attributes as they were.
    String unchanged = earlier == null ? DROP_TAIL_PACKETS : earlier.text();
    return new Value(
        attributes.getOrDefault("MaxSize", attributes.getOrDefault("MaxPackets", unchanged)),
        queue.line());
  }

  private int packets(Value size) {
    if (size.text().contains("::")) {
      throw draft.fault(
          size.line(),
          "queue: %s is not simulated, as queues are drop-tail and count packets; write a number of packets in its place"
              .formatted(Names.quote(size.text())));
    }
    return draft.quantities.queuePackets(size);
  }

  private double loss(Value model) {
    Ns3Object object = Ns3Object.of(model);
    boolean hasRate = object.type().equals("ns3::RateErrorModel");
    Value rate = new Value(object.attributes().getOrDefault("ErrorRate", "0"), model.line());
    if (Quantities.isZero(hasRate ? rate : model)) {
      return 0;
    }
    if (!hasRate || !"ERROR_UNIT_PACKET".equals(object.attributes().get("ErrorUnit"))) {
      throw draft.fault(
          model.line(),
          "loss: %s is not simulated; remove it, or write it like ns3::RateErrorModel,ErrorUnit=ERROR_UNIT_PACKET,ErrorRate=0.01"
              .formatted(Names.quote(model.text())));
    }
    return draft.quantities.loss(rate);
  }
}
