/** Reads the tables that Wireshark exports as CSV, and that {@code tshark -T fields} writes. */
package org.stormtrace.capture.wireshark;
