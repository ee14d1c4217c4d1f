/**
 * The MASON model, which plays any choice of strategies and knows none of them. Start at {@link
 * org.stormtrace.world.engine.BattleRoyale}.
 */
package org.stormtrace.world.engine;
