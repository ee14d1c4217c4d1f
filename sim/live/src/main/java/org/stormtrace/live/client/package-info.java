/** A client host. Start at {@link org.stormtrace.live.client.ClientHost}. */
package org.stormtrace.live.client;
