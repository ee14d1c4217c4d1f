/**
 * How island, heat, storm and players are drawn. Start at {@link
 * org.stormtrace.viewer.portrayal.MapPortrayal}.
 */
package org.stormtrace.viewer.portrayal;
