package org.stormtrace.traffic;

/** Traffic as fitted to a real capture. */
public record MeasuredTraffic() {}
