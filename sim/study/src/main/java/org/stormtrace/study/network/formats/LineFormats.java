package org.stormtrace.study.network.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.network.RouterNames;
import org.stormtrace.study.network.formats.TopologyBuilder.Value;

/** Reads the formats with one router or link a line: ndnSIM's and Mini-NDN's. */
final class LineFormats {
  private static final Pattern SPACES = Pattern.compile("\\h++");
  private static final Pattern COMMENT = Pattern.compile("(^|\\h)[#;]");
  private static final Pattern HEADING = Pattern.compile("\\[\\h*+(\\w++)\\h*+]");
  private static final Pattern LINK =
      Pattern.compile("([^:\\h]++)\\h*+:\\h*+([^:\\h]++):?(\\h.*)?");
  private static final Pattern DELAY =
      Pattern.compile("(?i)(?:^|[\\h,])delay\\h*+=\\h*+(\\H*+(?:\\h++[mun]?s(?!\\H))?)");
  private static final Pattern OPTION =
      Pattern.compile(
          "(?i)(?:^|[\\h,])(bw|max_queue_size|loss)\\h*+=\\h*+([^\\h=]*?)(?=,?(\\h|$)|,\\p{Alpha})");
  private static final Pattern TIME = Pattern.compile("(?i)[\\d.]++[mun]?s");
  private static final Pattern TIME_UNIT = Pattern.compile("(?i)[mun]?s");
  private static final Pattern RATE_UNIT = Pattern.compile("(?i)[kmgt]?(bps|b/s|bit/s)");
  private static final int MOST_FIELDS = 9;

  private LineFormats() {}

  /** A line without its comment and outer spaces. */
  static String content(String line) {
    Matcher comment = COMMENT.matcher(line);
    return (comment.find() ? line.substring(0, comment.start()) : line)
        .replace('\u00a0', ' ')
        .strip();
  }

  static boolean isMiniNdnHeading(String content) {
    return HEADING.matcher(content).matches();
  }

  static void readNdnSim(String text, TopologyBuilder draft) {
    draft.noCoordinates = "ndnSIM's coordinates are often only drawing positions and are not used";
    draft.firstLinkCounts = true;
    String section = "";
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      line++;
      String content = content(lines.next());
      if (content.equalsIgnoreCase("router") || content.equalsIgnoreCase("link")) {
        section = content.toLowerCase(Locale.ROOT);
      } else if (!content.isEmpty() && section.equals("router")) {
        ndnSimRouter(SPACES.split(content, MOST_FIELDS), line, draft);
      } else if (!content.isEmpty() && section.equals("link")) {
        ndnSimLink(SPACES.split(content, MOST_FIELDS), line, draft);
      }
    }
  }

  private static void ndnSimRouter(String[] fields, int line, TopologyBuilder draft) {
    if (fields[0].equalsIgnoreCase("links")) {
      throw draft.fault(line, "the heading of the links is 'link'");
    }
    draft.router(fields[0], Map.of(), line);
  }

  private static void ndnSimLink(String[] fields, int line, TopologyBuilder draft) {
    if (fields.length < 2) {
      throw draft.fault(line, "a link needs two routers: from to capacity metric delay");
    }
    if (Arrays.stream(fields).limit(4).skip(2).anyMatch(TIME.asMatchPredicate())) {
      throw draft.fault(
          line, "the delay belongs in the fifth column: from to capacity metric delay");
    }
    if (fields.length > 3 && RATE_UNIT.matcher(fields[3]).matches()) {
      List<String> joined = new ArrayList<>(List.of(fields));
      joined.set(2, fields[2] + joined.remove(3));
      ndnSimLink(joined.toArray(String[]::new), line, draft);
      return;
    }
    String unit = fields.length > 5 && TIME_UNIT.matcher(fields[5]).matches() ? fields[5] : "";
    int queue = unit.isEmpty() ? 5 : 6;
    draft.statesLoss |= fields.length > queue + 1;
    draft.linkWithDelay(
        fields[0],
        fields[1],
        fields.length > 4 ? new Value(fields[4] + unit, line) : null,
        fields.length > 3 ? new Value(fields[3], line) : null,
        new StatedCapacity(
            fields.length > 2 ? new Value(fields[2], line) : null,
            "",
            fields.length > queue ? new Value(fields[queue], line) : null),
        line);
  }

  static void readMiniNdn(String text, TopologyBuilder draft) {
    draft.noCoordinates = "Mini-NDN has no coordinates on Earth";
    Set<String> ignored = new LinkedHashSet<>();
    String section = "";
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      line++;
      String content = content(lines.next());
      Matcher heading = HEADING.matcher(content);
      if (heading.matches()) {
        section = heading.group(1).toLowerCase(Locale.ROOT);
      } else if (content.startsWith("[")) {
        throw draft.fault(
            line, Names.quote(content) + " is not a heading such as [nodes] or [links]");
      } else if (!content.isEmpty()) {
        switch (section) {
          case "nodes", "switches" -> miniNdnRouter(content, line, draft);
          case "links" -> miniNdnLink(content, line, draft);
          default -> ignored.add(section);
        }
      }
    }
    if (!ignored.isEmpty()) {
      draft.warnings.add(
          "only [nodes], [switches] and [links] are read, not " + RouterNames.some(ignored));
    }
  }

  private static void miniNdnRouter(String content, int line, TopologyBuilder draft) {
    String name = SPACES.split(content.split(":", 2)[0], 2)[0];
    if (name.isEmpty()) {
      throw draft.fault(line, "a router needs a name, as in 'a: _'");
    }
    draft.router(name, Map.of(), line);
  }

  private static void miniNdnLink(String content, int line, TopologyBuilder draft) {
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
    draft.statesLoss |= stated.containsKey("loss") && !stated.get("loss").text().matches("[0.]+");
    draft.linkWithDelay(
        link.group(1),
        link.group(2),
        delay.find() ? new Value(delay.group(1), line) : null,
        null,
        new StatedCapacity(stated.get("bw"), "Mbps", stated.get("max_queue_size")),
        line);
  }
}
