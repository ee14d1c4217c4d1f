/**
 * The TCP connection between a client host and the server. {@link
 * org.stormtrace.live.control.ControlMessage} lists what they say, in order.
 */
package org.stormtrace.live.control;
