/**
 * Writes one self-contained HTML page for a bundle, study, campaign or fleet. The classes gather a
 * page's data, and the scripts among this package's resources draw it. Start at {@link
 * org.stormtrace.report.Report}, and for the scripts at {@code main.js}.
 */
package org.stormtrace.report;
