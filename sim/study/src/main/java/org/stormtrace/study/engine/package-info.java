/**
 * Gathers a match's packets by the second, hands each second to every scheme, and counts the bytes
 * on each link. Start at {@link org.stormtrace.study.engine.Comparison}.
 */
package org.stormtrace.study.engine;
