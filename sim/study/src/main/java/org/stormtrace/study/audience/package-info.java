/**
 * Viewers from outside a match, and whom each of them watches. Start at {@link
 * org.stormtrace.study.audience.Crowd}.
 */
package org.stormtrace.study.audience;
