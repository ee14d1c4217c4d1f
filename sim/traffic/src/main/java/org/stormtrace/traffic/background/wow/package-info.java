/** World of Warcraft over TCP. Start at {@link org.stormtrace.traffic.background.wow.Wow}. */
package org.stormtrace.traffic.background.wow;
