/**
 * Landing and walking as in Moll et al. (2018). Start at {@link
 * org.stormtrace.world.paper.LegBehaviour}.
 */
package org.stormtrace.world.paper;
