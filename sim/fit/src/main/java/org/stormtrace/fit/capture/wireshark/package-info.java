/** Reads the table that Wireshark exports as CSV, with its default columns. */
package org.stormtrace.fit.capture.wireshark;
