/**
 * Statistics that several modules need. {@link org.stormtrace.base.stats.Quantile} is all so far.
 */
package org.stormtrace.base.stats;
