package org.stormtrace.cli.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.store.ExcerptWriter.Written;
import org.stormtrace.runner.write.Export;
import org.stormtrace.traffic.excerpt.Excerpt;

/** What {@code export} prints. */
final class ExportText {
  private ExportText() {}

  static String describe(Export.Summary summary) {
    return "Wrote " + names(summary.formats()) + " to " + where(summary) + "\n";
  }

  static List<String> warnings(Export.Summary summary, Excerpt excerpt) {
    List<String> warnings = new ArrayList<>();
    List<Format> uncut =
        summary.formats().stream().filter(format -> !format.holdsPackets()).toList();
    if (!uncut.isEmpty()) {
      for (String flag : flagsOf(excerpt)) {
        warnings.add(flag + " has no effect on " + names(uncut) + ": movement is written whole");
      }
    }
    List<Written> empty =
        summary.excerpts().stream().filter(written -> written.allPackets() == 0).toList();
    if (!empty.isEmpty()) {
      warnings.add(
          Words.count(empty.size(), "excerpt has", "excerpts have")
              + " no packets: "
              + Names.firstFew(empty.stream().map(Written::folder).toList()));
    }
    return warnings;
  }

  private static String where(Export.Summary summary) {
    List<Written> excerpts = summary.excerpts();
    if (excerpts.isEmpty()) {
      List<String> bundles = summary.bundles();
      return bundles.size() == 1 ? bundles.get(0) : Words.count(bundles.size(), "bundle");
    }
    String others =
        excerpts.size() == 1 ? "" : " and " + Words.count(excerpts.size() - 1, "more excerpt");
    long packets = excerpts.stream().mapToLong(Written::allPackets).sum();
    return excerpts.get(0).folder() + others + ": " + Words.count(packets, "packet");
  }

  private static List<String> flagsOf(Excerpt excerpt) {
    List<String> flags = new ArrayList<>();
    if (excerpt.clients().isPresent()) {
      flags.add("--clients");
    }
    if (excerpt.fromUs() > 0) {
      flags.add("--from");
    }
    if (excerpt.toUs() != Excerpt.NO_END_US) {
      flags.add("--to");
    }
    return flags;
  }

  private static String names(List<Format> formats) {
    return formats.stream().map(Names::of).collect(Collectors.joining(", "));
  }
}
