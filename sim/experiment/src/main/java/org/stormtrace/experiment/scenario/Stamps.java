package org.stormtrace.experiment.scenario;

import java.util.List;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;

/** The plug-ins that a stored study or campaign records. */
public final class Stamps {
  private static final int SHORT_CHECKSUM_DIGITS = 8;

  private Stamps() {}

  /** A file that no plug-in had a part in has no such key. */
  public static List<PluginStamp> read(Node file) {
    return file.find("plugins").map(Node::items).orElse(List.of()).stream()
        .map(
            item ->
                new PluginStamp(
                    item.get("kind").text(), item.get("name").text(), item.get("sha256").text()))
        .toList();
  }

  /** Words for each plug-in that is in both lists, but with different code. */
  public static List<String> changed(List<PluginStamp> there, List<PluginStamp> here) {
    return here.stream()
        .filter(now -> !there.contains(now))
        .flatMap(
            now ->
                there.stream()
                    .filter(old -> old.kind().equals(now.kind()) && old.name().equals(now.name()))
                    .map(
                        old ->
                            "the checksum of the %s (%s there, %s here)"
                                .formatted(describe(now), shortChecksum(old), shortChecksum(now))))
        .toList();
  }

  /** A warning for each plug-in whose code is not that which made the file given as settings. */
  public static List<String> warnings(Node file, List<PluginStamp> here) {
    return changed(read(file), here).stream()
        .map(what -> file.place() + ": " + what + " has changed, so the results may differ")
        .toList();
  }

  /** Such as {@code behaviour 'camper'}. */
  public static String describe(PluginStamp stamp) {
    return stamp.kind() + " " + Names.quote(stamp.name());
  }

  public static String shortChecksum(PluginStamp stamp) {
    return stamp.sha256().substring(0, Math.min(SHORT_CHECKSUM_DIGITS, stamp.sha256().length()));
  }
}
