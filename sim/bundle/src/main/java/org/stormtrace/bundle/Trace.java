package org.stormtrace.bundle;

import org.stormtrace.traffic.MatchTrace;

/** A match with all that a bundle's tables hold, whether it was stored or just simulated. */
public interface Trace extends MatchTrace {}
