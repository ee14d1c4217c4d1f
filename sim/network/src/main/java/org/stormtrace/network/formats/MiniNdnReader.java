package org.stormtrace.network.formats;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyBuilder.Value;
import org.stormtrace.network.topology.RouterNames;

/** Reads Mini-NDN's files, whose links have the options of Mininet. */
final class MiniNdnReader {
  private static final Pattern HEADING = Pattern.compile("\\[\\h*+(\\w++)\\h*+]");
  private static final Pattern LINK =
      Pattern.compile("([^:\\h]++)\\h*+:\\h*+([^:\\h]++):?(\\h.*)?");
  private static final Pattern DELAY =
      Pattern.compile("(?i)(?:^|[\\h,])delay\\h*+=\\h*+(\\H*+(?:\\h++[mun]?s(?!\\H))?)");
  private static final Pattern OPTION =
      Pattern.compile(
          "(?i)(?:^|[\\h,])(bw|max_queue_size|loss|jitter)\\h*+=\\h*+([^\\h=]*?)(?=,?(\\h|$)|,\\p{Alpha})");

  private MiniNdnReader() {}

  static boolean isHeading(String content) {
    return HEADING.matcher(content).matches();
  }

  static void read(String text, TopologyBuilder draft) {
    draft.noCoordinates = "Mini-NDN has no coordinates on Earth";
    Set<String> ignored = new LinkedHashSet<>();
    String section = "";
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      line++;
      String content = LineFormats.content(lines.next());
      Matcher heading = HEADING.matcher(content);
      if (heading.matches()) {
        section = heading.group(1).toLowerCase(Locale.ROOT);
      } else if (content.startsWith("[")) {
        throw draft.fault(
            line, Names.quote(content) + " is not a heading such as [nodes] or [links]");
      } else if (!content.isEmpty()) {
        switch (section) {
          case "nodes", "switches" -> router(content, line, draft);
          case "links" -> link(content, line, draft);
          default -> ignored.add(section);
        }
      }
    }
    if (!ignored.isEmpty()) {
      draft.warnings.add(
          "only [nodes], [switches] and [links] are read, not " + RouterNames.some(ignored));
    }
  }

  private static void router(String content, int line, TopologyBuilder draft) {
    String name = LineFormats.SPACES.split(content.split(":", 2)[0], 2)[0];
    if (name.isEmpty()) {
      throw draft.fault(line, "a router needs a name, as in 'a: _'");
    }
    draft.router(name, Map.of(), line);
  }

  private static void link(String content, int line, TopologyBuilder draft) {
    Matcher link = LINK.matcher(content);
    if (!link.matches() || link.group(2).contains("=")) {
      throw draft.fault(
          line, Names.quote(content) + " is not a link; write it like a:b delay=10ms");
    }
    String options = Objects.requireNonNullElse(link.group(3), "");
    Matcher delay = DELAY.matcher(options);
    Map<String, Value> stated = new HashMap<>();
    for (Matcher option = OPTION.matcher(options); option.find(); ) {
      stated.put(option.group(1).toLowerCase(Locale.ROOT), new Value(option.group(2), line));
    }
    draft.add(
        link.group(1),
        link.group(2),
        delay.find()
            ? OptionalLong.of(draft.quantities.delayUs(new Value(delay.group(1), line), ""))
            : OptionalLong.empty(),
        null,
        () -> capacity(stated, draft.quantities),
        line);
  }

  /** Mininet takes bw in Mbit/s, and loss in percent. */
  private static LinkCapacity capacity(Map<String, Value> options, Quantities quantities) {

    Value queue = options.get("max_queue_size");
    Value loss = options.get("loss");
    return new LinkCapacity(
        Optional.ofNullable(options.get("bw")).map(rate -> quantities.rateBps(rate, "Mbps")),
        queue == null ? OptionalInt.empty() : OptionalInt.of(quantities.queuePackets(queue)),
        loss == null
            ? 0
            : quantities.loss(new Value(loss.text().replace("%", "") + "%", loss.line())),
        quantities.jitterUs(options.get("jitter"), ""));
  }
}
