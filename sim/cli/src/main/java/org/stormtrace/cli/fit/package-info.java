/**
 * The commands that read captures, fit models and validate them. Start at {@link
 * org.stormtrace.cli.fit.FitCommand}.
 */
package org.stormtrace.cli.fit;
