/**
 * The built-in delivery schemes and the settings of a study. Start at {@link
 * org.stormtrace.study.scheme.BuiltInSchemes}, where a new scheme is registered.
 */
package org.stormtrace.study.scheme;
