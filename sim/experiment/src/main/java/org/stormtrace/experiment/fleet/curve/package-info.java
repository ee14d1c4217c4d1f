/**
 * A user's curve of players or of starting matches, and the stretch of it that a fleet follows.
 * {@link org.stormtrace.experiment.fleet.curve.CurveFile} reads the table, and {@link
 * org.stormtrace.experiment.fleet.curve.StretchChoice} chooses the stretch.
 */
package org.stormtrace.experiment.fleet.curve;
