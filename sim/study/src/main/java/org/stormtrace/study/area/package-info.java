/**
 * Areas of interest: which players' updates each view needs, and how large those are. Start at
 * {@link org.stormtrace.study.area.InterestSettings}.
 */
package org.stormtrace.study.area;
