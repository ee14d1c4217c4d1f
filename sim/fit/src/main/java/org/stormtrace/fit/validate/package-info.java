/**
 * Measures how far generated matches are from real rounds and captures. Start at {@link
 * org.stormtrace.fit.validate.Validation}. {@code MovementMeasures}, {@code PlayComparison} and
 * {@code TrafficMeasures} list what is compared, and docs/models/validation.md gives the scores.
 *
 * <p>In the JSON report, each entry of {@code scores} has a {@code measure}, its {@code method},
 * the {@code distance} and the {@code noise_floor}. Its {@code generated} and {@code real} hold a
 * curve for each stage of the match, over {@code x} in {@code unit}. {@code play} has such scores
 * for each team size. {@code left_out} names the measures that the real positions cannot show. A
 * figure without data is {@code null}.
 */
package org.stormtrace.fit.validate;
