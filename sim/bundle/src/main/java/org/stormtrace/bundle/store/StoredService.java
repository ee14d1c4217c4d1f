package org.stormtrace.bundle.store;

import java.util.List;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.traffic.background.Service;

/**
 * A background source as manifests of format version 1 list it. These are the stored keys, whatever
 * {@link Service} gains.
 */
record StoredService(String name, int serverPort, String upPrefixHex, String downPrefixHex) {
  StoredService {
    // Checked here, so that a fault is reported with its line.
    Service unused = new Service(name, serverPort, upPrefixHex, downPrefixHex);
  }

  static List<StoredService> of(List<Service> services) {
    return services.stream()
        .map(s -> new StoredService(s.name(), s.serverPort(), s.upPrefixHex(), s.downPrefixHex()))
        .toList();
  }

  static List<Service> listedIn(Node manifest) {
    return manifest.find("background").stream()
        .flatMap(list -> Binder.readList(list, StoredService.class).stream())
        .map(s -> new Service(s.name, s.serverPort, s.upPrefixHex, s.downPrefixHex))
        .toList();
  }
}
