/**
 * Measures how far generated matches are from real rounds and captures. Start at {@link
 * org.stormtrace.fit.validate.Validation}. {@code MovementMeasures}, {@code PlayComparison} and
 * {@code TrafficMeasures} list what is compared, and docs/validate.md explains the scores.
 */
package org.stormtrace.fit.validate;
