/**
 * What every module shares with its users: {@link org.stormtrace.base.BadInputException} for a
 * fault that the user can mend, and {@link org.stormtrace.base.Plugin} with the types that its
 * settings need. The packages below this one are internal.
 */
package org.stormtrace.base;
