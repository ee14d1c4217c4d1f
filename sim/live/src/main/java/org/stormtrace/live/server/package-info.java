/** The server. Start at {@link org.stormtrace.live.server.LiveServer}. */
package org.stormtrace.live.server;
