/** Packets for ns-3. Start with {@link org.stormtrace.bundle.export.ns3.Ns3Traces}. */
package org.stormtrace.bundle.export.ns3;
