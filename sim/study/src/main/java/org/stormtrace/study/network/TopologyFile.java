package org.stormtrace.study.network;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;

/** Tells a topology file's format from its content, and reads it. */
final class TopologyFile {
  static final int MAX_BYTES = 8 << 20;
  private static final Pattern GML_START = Pattern.compile("(?im)^[ \\t]*+graph\\s*+\\[");

  private TopologyFile() {}

  static Topology read(Path file, NetworkSettings settings) {
    String text = TextFiles.read(file, MAX_BYTES).replace("\r\n", "\n").replace('\r', '\n');
    TopologyBuilder draft = new TopologyBuilder(file);
    String first =
        text.lines()
            .map(LineFormats::content)
            .filter(line -> !line.isEmpty())
            .findFirst()
            .orElse("");
    if (first.isEmpty()) {
      throw new BadInputException(file + ": has no routers");
    } else if (first.startsWith("<")) {
      GraphMlReader.read(text, draft);
    } else if (GML_START.matcher(text).find()) {
      GmlReader.read(text, draft);
    } else if (LineFormats.isMiniNdnHeading(first)) {
      LineFormats.readMiniNdn(text, draft);
    } else if (text.lines().map(LineFormats::content).anyMatch("router"::equalsIgnoreCase)) {
      LineFormats.readNdnSim(text, draft);
    } else {
      throw new BadInputException(
          file
              + ": not a topology: it starts with "
              + Names.quote(first)
              + ", not <graphml> (GraphML), 'graph [' (GML), 'router' (ndnSIM) or [nodes]"
              + " (Mini-NDN)");
    }
    return Tidying.tidy(draft, settings);
  }
}
