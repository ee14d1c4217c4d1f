/**
 * Turns the bytes on links into figures, statistics over matches, and a study's files. Start at
 * {@link org.stormtrace.study.result.Metric} for the figures, and at {@link
 * org.stormtrace.study.result.StudyFormat} for what each format version holds.
 */
package org.stormtrace.study.result;
