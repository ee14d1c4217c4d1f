/**
 * Fits the movement half of a model from start to end, and writes fitted halves to a model file.
 * Start at {@link org.stormtrace.fit.model.MovementPipeline}.
 */
package org.stormtrace.fit.model;
