/**
 * How island, heat, storm and players are drawn. Start at {@link
 * org.stormtrace.viewer.portrayal.MapLayers}.
 */
package org.stormtrace.viewer.portrayal;
