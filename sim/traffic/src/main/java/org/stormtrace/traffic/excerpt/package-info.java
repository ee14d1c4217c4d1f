/**
 * A part of a match's packets: some clients, over a stretch of time. Start with {@link
 * org.stormtrace.traffic.excerpt.Excerpt}.
 */
package org.stormtrace.traffic.excerpt;
