/**
 * The commands for studies and campaigns. Start at {@link org.stormtrace.cli.study.StudyCommand}.
 */
package org.stormtrace.cli.study;
