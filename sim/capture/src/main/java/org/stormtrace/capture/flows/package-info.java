/**
 * Counts a capture's packets by flow, guesses each flow's server, and joins flows into sessions.
 * Start at {@link org.stormtrace.capture.flows.FlowTable}.
 */
package org.stormtrace.capture.flows;
