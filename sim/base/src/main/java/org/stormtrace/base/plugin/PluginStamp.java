package org.stormtrace.base.plugin;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;

/**
 * What a result records of a plug-in that had a part in it. It never causes code to be loaded.
 *
 * @param kind its contract, such as {@code behaviour}
 * @param sha256 of its jar or, where it is in none, of its class file
 */
public record PluginStamp(String kind, String name, String sha256) {
  private static final int SHORT_CHECKSUM_DIGITS = 8;

  /** The plug-ins that an index records. It has no such key if no plug-in had a part. */
  public static List<PluginStamp> listedIn(Node index) {
    return index.find("plugins").filter(list -> !list.hasKeys() && !list.isNull()).stream()
        .flatMap(list -> list.items().stream())
        .map(
            item ->
                new PluginStamp(
                    item.get("kind").text(), item.get("name").text(), item.get("sha256").text()))
        .toList();
  }

  /** Describes each plug-in that is in both lists, but with different code. */
  public static List<String> changed(List<PluginStamp> there, List<PluginStamp> here) {
    List<String> changes = new ArrayList<>();
    for (PluginStamp now : here) {
      for (PluginStamp old : there) {
        if (!there.contains(now) && old.described().equals(now.described())) {
          changes.add(
              "the checksum of the %s (%s there, %s here)"
                  .formatted(now.described(), old.shortChecksum(), now.shortChecksum()));
        }
      }
    }
    return changes;
  }

  /** Such as {@code behaviour 'camper'}. */
  public String described() {
    return kind + " " + Names.quote(name);
  }

  public String shortChecksum() {
    return sha256.substring(0, Math.min(SHORT_CHECKSUM_DIGITS, sha256.length()));
  }
}
