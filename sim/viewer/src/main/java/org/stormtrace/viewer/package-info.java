/** A match, live in MASON's console. Start at {@link org.stormtrace.viewer.Viewer}. */
package org.stormtrace.viewer;
