/**
 * Writes one self-contained HTML page for a bundle, study, campaign or fleet. The classes gather a
 * page's data, and the scripts among this package's resources draw it. Start at {@link
 * org.stormtrace.report.Report}, and for the scripts at {@code main.js}.
 *
 * <p>A page keeps its state in the URL's fragment. A time beyond the match goes to the nearer end,
 * and any other unknown value gives the default. The keys are:
 *
 * <ul>
 *   <li>Match: {@code time}, {@code player}, {@code view} and {@code show}.
 *   <li>Study: {@code time}, {@code scheme} and {@code match}; with latency also {@code measure},
 *       {@code scale} and {@code statistic}.
 *   <li>Campaign: {@code point} and {@code figure}.
 *   <li>Fleet: {@code time}, {@code range} and {@code scale}.
 * </ul>
 *
 * <p>Colours are those of Okabe and Ito, of Tol, or viridis. A scheme's colour follows from its
 * name alone, so it is the same on every page. Plug-ins' schemes share seven colours, and the
 * opposing teams in a replay share six.
 */
package org.stormtrace.report;
