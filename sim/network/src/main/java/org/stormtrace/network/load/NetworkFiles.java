package org.stormtrace.network.load;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.topology.NetworkSettings;

/**
 * The files that a network's settings name.
 *
 * @param topology none for a built-in network
 */
public record NetworkFiles(Optional<Path> topology, Optional<Path> weights) {
  /** Each path starts beside the settings file that gave it, or with null in the working folder. */
  public static NetworkFiles of(
      NetworkSettings settings, @Nullable Path topologyFrom, @Nullable Path weightsFrom) {
    return new NetworkFiles(
        Optional.of(settings.topology())
            .filter(typed -> !Networks.isBuiltIn(typed))
            .map(typed -> topology(typed, topologyFrom)),
        settings.weights().map(typed -> path("weights", typed, weightsFrom)));
  }

  private static Path topology(String typed, @Nullable Path from) {
    Path file = path("topology", typed, from);
    if (!Files.exists(file) && typed.chars().noneMatch(c -> "./\\".indexOf(c) >= 0)) {
      throw new BadInputException(
          Names.unknown("topology", typed, BuiltInNetworks.NAMES) + ", or a topology file");
    }
    return file;
  }

  /** The file that a setting names, from beside {@code from} or else from the working folder. */
  public static Path path(String key, String typed, @Nullable Path from) {
    try {
      return from == null ? Path.of(typed) : from.resolveSibling(typed);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          key + ": " + Names.quote(typed) + " is not a path: " + e.getReason(), e);
    }
  }
}
