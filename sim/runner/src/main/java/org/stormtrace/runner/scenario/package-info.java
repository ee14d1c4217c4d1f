/**
 * Turns a file and flags into settings, and settings into matches. Start at {@link
 * org.stormtrace.runner.scenario.ScenarioLoader}.
 */
package org.stormtrace.runner.scenario;
