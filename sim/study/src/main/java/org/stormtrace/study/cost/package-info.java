/**
 * The costs that schemes have in common: frames, unicast copies, and messages that are repeated by
 * a timer. Start at {@link org.stormtrace.study.cost.UnicastCopies}.
 */
package org.stormtrace.study.cost;
