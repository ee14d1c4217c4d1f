package org.stormtrace.study.delay;

/** The least delays between the server and each player. */
public interface RouteDelays {
  long downDelayPs(int player);

  long upDelayPs(int player);
}
