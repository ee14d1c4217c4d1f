package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.mapdata.pack.MapPack;

/** Gathers copies of the files that scenarios name, so that the scenarios can run elsewhere. */
public final class InputCopies {
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> pathsByChecksum = new HashMap<>();

  /** By path, relative to the index that is to hold the settings. */
  public SortedMap<String, byte[]> files() {
    return Collections.unmodifiableSortedMap(files);
  }

  /** Keeps a file's content, and gives the copy's path. */
  public String file(Path original, byte[] content) {
    return add(String.valueOf(original.getFileName()), Sha256.of(content), "", Map.of("", content));
  }

  /** Keeps a map pack, and gives the copy's path. */
  String map(MapPack pack) {
    return add(pack.name(), pack.sha256(), "/", pack.files());
  }

  private String add(String name, String checksum, String separator, Map<String, byte[]> content) {
    String path = pathsByChecksum.get(checksum);
    if (path == null) {
      String folder = ResultKind.CAMPAIGN.copiesFolder();
      path = folder + ResultStore.safeName(name);
      for (int copy = 2;
          pathsByChecksum.values().stream().anyMatch(path::equalsIgnoreCase);
          copy++) {
        path = folder + ResultStore.safeName(copy + "-" + name);
      }
      pathsByChecksum.put(checksum, path);
      for (Map.Entry<String, byte[]> file : content.entrySet()) {
        files.put(path + separator + file.getKey(), file.getValue());
      }
    }
    return path;
  }
}
