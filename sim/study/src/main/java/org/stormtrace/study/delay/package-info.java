/**
 * A match's packets in transit on its tree of links, and the delays that players feel. A scheme
 * takes part by a {@link org.stormtrace.study.delay.Dispatch}; start there.
 */
package org.stormtrace.study.delay;
