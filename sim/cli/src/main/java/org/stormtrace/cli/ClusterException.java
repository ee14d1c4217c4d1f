package org.stormtrace.cli;

/** A cluster could not start or finish a campaign, through no fault of the scenario. */
public final class ClusterException extends RuntimeException {
  public ClusterException(Exception cause) {
    super(
        "the cluster failed: "
            + cause.toString().lines().findFirst().orElse("")
            + "\nThe rows so far are kept; run the same command again to resume.",
        cause);
  }
}
