/**
 * Checks stored results of every kind against their checksums. Start with {@link
 * org.stormtrace.runner.verify.Verification}.
 */
package org.stormtrace.runner.verify;
