package org.stormtrace.bundle;

import java.util.List;
import java.util.Map;
import org.stormtrace.traffic.background.Service;

/** {@code manifest.json}: what made a bundle, and what is in it. */
record Manifest(
    String product,
    int formatVersion,
    String productVersion,
    long seed,
    int match,
    Record scenario,
    MapIdentity map,
    List<Service> background,
    Map<String, String> files) {
  static final int FORMAT_VERSION = 1;

  record MapIdentity(String name, String sha256, double widthM) {}
}
