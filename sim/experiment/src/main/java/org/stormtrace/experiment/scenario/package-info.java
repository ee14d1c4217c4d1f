/** The settings of experiments, as users give them and as results store them. */
package org.stormtrace.experiment.scenario;
