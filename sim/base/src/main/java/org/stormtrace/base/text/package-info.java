/**
 * Small pieces of text that are the same in every locale: {@link org.stormtrace.base.text.Numbers}
 * for numbers and durations, {@link org.stormtrace.base.text.Names} for what users type and its
 * likely corrections, and {@link org.stormtrace.base.text.Shell} for commands to paste.
 */
package org.stormtrace.base.text;
