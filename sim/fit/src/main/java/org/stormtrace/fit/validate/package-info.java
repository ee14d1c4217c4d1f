/**
 * Measures how far generated matches are from real rounds and captures. Start at {@link
 * org.stormtrace.fit.validate.Validation}. {@code MovementMeasures} and {@code TrafficMeasures}
 * list what is compared, and docs/measured.md explains the scores.
 */
package org.stormtrace.fit.validate;
