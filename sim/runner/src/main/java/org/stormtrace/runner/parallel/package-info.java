/**
 * Runs numbered jobs on threads, so that no result depends on which finishes first. Start with
 * {@link org.stormtrace.runner.parallel.Workers}.
 */
package org.stormtrace.runner.parallel;
