/**
 * Lets a module say how to mend bad input without knowing any flag's name. Start at {@link
 * org.stormtrace.base.advice.Refusal}.
 */
package org.stormtrace.base.advice;
