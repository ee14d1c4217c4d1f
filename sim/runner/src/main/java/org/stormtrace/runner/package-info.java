/** The library's front door. Start at {@link org.stormtrace.runner.Scenario}. */
package org.stormtrace.runner;
