/**
 * Chooses the flows of the game among all flows of a capture. Start at {@link
 * org.stormtrace.capture.choice.FlowChoice}.
 */
package org.stormtrace.capture.choice;
