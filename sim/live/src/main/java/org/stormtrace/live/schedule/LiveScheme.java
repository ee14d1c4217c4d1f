package org.stormtrace.live.schedule;

/** How the server delivers views. Each is the study's scheme of the same name. */
public enum LiveScheme {
  UNICAST,
  MULTICAST,
  NDN
}
