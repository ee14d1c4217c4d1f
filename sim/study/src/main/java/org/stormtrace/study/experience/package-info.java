/**
 * What each player gets under one scheme: delay, jitter, loss, stalls and fights. Start at {@link
 * org.stormtrace.study.experience.MatchExperience}.
 */
package org.stormtrace.study.experience;
