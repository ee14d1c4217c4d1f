package org.stormtrace.network.formats;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.Topology;

/** Tells a topology file's format from its content, and reads it. */
public final class TopologyFile {
  public static final int MAX_BYTES = 8 << 20;
  private static final Pattern GML_START = Pattern.compile("(?im)^[ \\t]*+graph\\s*+\\[");

  /** The first bytes of zip, bzip2, xz, zstd and tar. */
  private static final Pattern ARCHIVE =
      Pattern.compile(
          "(?s)PK\\x03\\x04|BZh\\d1AY|\\xFD7zXZ|\\x28\\xB5\\x2F\\xFD|.{257}ustar[\\x00 ]");

  private TopologyFile() {}

  /** The bytes of a topology or of weights, unpacked if they are gzipped. */
  public static byte[] content(Path file) {
    byte[] bytes = Gzip.unpackIfPacked(file, TextFiles.readBytes(file, MAX_BYTES), MAX_BYTES);
    String start = new String(bytes, 0, Math.min(bytes.length, 512), StandardCharsets.ISO_8859_1);
    if (ARCHIVE.matcher(start).lookingAt()) {
      throw new BadInputException(
          file + ": is an archive; unpack it, as only a single gzipped file is read packed");
    }
    return bytes;
  }

  /** Rates, queues and loss are read only {@code forLatency}; otherwise their faults pass. */
  public static Topology read(Path file, NetworkSettings settings, boolean forLatency) {
    String text = TextFiles.decode(file, content(file)).replace("\r\n", "\n").replace('\r', '\n');
    TopologyBuilder draft = new TopologyBuilder(file, settings, forLatency);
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
    } else if (first.startsWith("{")) {
      NodeLinkReader.read(text, draft);
    } else if (GML_START.matcher(text).find()) {
      GmlReader.read(text, draft);
    } else if (MiniNdnReader.isHeading(first)) {
      MiniNdnReader.read(text, draft);
    } else if (text.lines().map(LineFormats::content).anyMatch("router"::equalsIgnoreCase)) {
      NdnSimReader.read(text, draft);
    } else if (first.startsWith("//") || first.startsWith("/*")) {
      // Only now, since an ndnSIM file may start with any text.
      NodeLinkReader.read(text, draft);
    } else {
      throw new BadInputException(
          "%s: not a topology: it starts with %s, not <graphml> (GraphML), 'graph [' (GML), { (node-link JSON), 'router' (ndnSIM) or [nodes] (Mini-NDN)"
              .formatted(file, Names.quote(first)));
    }
    return TopologyNormaliser.tidy(draft);
  }
}
