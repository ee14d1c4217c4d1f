/**
 * Studies stored bundles and writes the study's folder. Start at {@link
 * org.stormtrace.runner.study.StudyPlan} for the settings, and at {@link
 * org.stormtrace.runner.study.StudyRun} for the work.
 */
package org.stormtrace.runner.study;
