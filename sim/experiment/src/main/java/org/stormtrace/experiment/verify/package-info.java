/**
 * Checks stored results of every kind against their checksums. Start with {@link
 * org.stormtrace.experiment.verify.Verification}.
 */
package org.stormtrace.experiment.verify;
