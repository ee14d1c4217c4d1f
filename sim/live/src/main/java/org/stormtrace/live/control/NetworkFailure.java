package org.stormtrace.live.control;

/** A run ended early, through no fault of its input. The message is one line for the user. */
public final class NetworkFailure extends RuntimeException {
  public NetworkFailure(String message) {
    super(message);
  }

  public static NetworkFailure stoppedEarly() {
    return new NetworkFailure("stopped before the traffic began");
  }
}
