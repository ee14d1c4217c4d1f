/** Movement for ns-2 and ns-3. Start with {@link org.stormtrace.bundle.export.ns2.Ns2Mobility}. */
package org.stormtrace.bundle.export.ns2;
