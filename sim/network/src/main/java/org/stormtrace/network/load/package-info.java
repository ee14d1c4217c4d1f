/**
 * Generates or reads a network, places the server, finds the routes and weighs the routers at which
 * clients may be. Start at {@link org.stormtrace.network.load.Networks}.
 */
package org.stormtrace.network.load;
