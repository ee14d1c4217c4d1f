/**
 * Small pieces of text that are the same in every locale: {@link org.stormtrace.base.text.Numbers}
 * for numbers and durations, and {@link org.stormtrace.base.text.Names} for what users type and its
 * likely corrections.
 */
package org.stormtrace.base.text;
