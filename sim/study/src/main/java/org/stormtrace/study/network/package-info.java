/**
 * Generates or reads a network of routers, places the server, finds the routes and weighs the
 * routers at which clients may be. Start at {@link org.stormtrace.study.network.Networks}.
 */
package org.stormtrace.study.network;
