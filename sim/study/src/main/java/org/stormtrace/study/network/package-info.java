/**
 * Generates or reads a network of routers, places the server and finds the routes. Start at {@link
 * org.stormtrace.study.network.Networks}.
 */
package org.stormtrace.study.network;
