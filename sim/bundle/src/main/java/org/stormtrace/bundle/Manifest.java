package org.stormtrace.bundle;

import java.util.Map;

/** {@code manifest.json}: what made a bundle, and what is in it. */
record Manifest(
    String product,
    int formatVersion,
    String productVersion,
    long seed,
    int match,
    Record scenario,
    MapIdentity map,
    Map<String, String> files) {
  static final int FORMAT_VERSION = 1;

  record MapIdentity(String name, String sha256, double widthM) {}
}
