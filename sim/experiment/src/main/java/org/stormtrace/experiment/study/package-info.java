/**
 * Studies stored bundles and writes the study's folder. Start at {@link
 * org.stormtrace.experiment.study.StudyPlan} for the settings, and at {@link
 * org.stormtrace.experiment.study.StudyRun} for the work.
 */
package org.stormtrace.experiment.study;
