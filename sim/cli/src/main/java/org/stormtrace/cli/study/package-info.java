/**
 * The commands {@code study}, {@code campaign} and {@code merge}: their flags, and the tables that
 * they print. Start at {@link org.stormtrace.cli.study.StudyCommand}.
 */
package org.stormtrace.cli.study;
