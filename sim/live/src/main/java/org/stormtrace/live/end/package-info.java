/**
 * What the server and a client host have in common: sending on time, receiving, and logging both.
 * Start at {@link org.stormtrace.live.end.Pacer}.
 */
package org.stormtrace.live.end;
