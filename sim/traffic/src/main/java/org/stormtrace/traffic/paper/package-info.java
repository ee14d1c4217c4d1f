/**
 * The traffic model of Moll et al. (2018). Start at {@link
 * org.stormtrace.traffic.paper.PaperTraffic}.
 */
package org.stormtrace.traffic.paper;
