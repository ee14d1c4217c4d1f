/**
 * The last mile: classes of access links, and the traces that users bring for them. Start at {@link
 * org.stormtrace.network.access.AccessClass}.
 */
package org.stormtrace.network.access;
