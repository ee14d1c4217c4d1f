/**
 * Turns a scenario's rules into a model's choice of strategies. Start at {@link
 * org.stormtrace.world.model.PaperWorld}.
 */
package org.stormtrace.world.model;
