/**
 * Stored matches, for users of the library.
 *
 * <p>Start with {@link org.stormtrace.bundle.Bundle#open}. A {@link org.stormtrace.bundle.Trace} is
 * a match, whether stored or just simulated. The packages below this one are internal.
 */
package org.stormtrace.bundle;
