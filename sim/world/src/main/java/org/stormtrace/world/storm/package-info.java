/**
 * The storm's clock, its eyes and its moving edge. Start at {@link
 * org.stormtrace.world.storm.Storm}.
 */
package org.stormtrace.world.storm;
