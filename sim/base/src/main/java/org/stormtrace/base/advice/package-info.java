/**
 * Tells users what to do next. A {@link org.stormtrace.base.advice.Refusal} says how to correct bad
 * input without knowing any flag's name, and {@link org.stormtrace.base.advice.Shell} writes
 * commands to paste.
 */
package org.stormtrace.base.advice;
