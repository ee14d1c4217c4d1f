package org.stormtrace.cli.terminal;

/** A cluster could not start or finish a campaign or a fleet, through no fault of the scenario. */
public final class ClusterException extends RuntimeException {
  public ClusterException(Exception cause) {
    this("the cluster failed: " + cause.toString().lines().findFirst().orElse(""), cause);
  }

  private ClusterException(String message, Exception cause) {
    super(message, cause);
  }

  /** Adds a line that says what became of the work, which only the command knows. */
  public ClusterException withOutcome(String line) {
    return new ClusterException(getMessage() + "\n" + line, this);
  }
}
