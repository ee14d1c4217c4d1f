/**
 * Turns YAML, JSON and flags into checked records, and records back into text.
 *
 * <ul>
 *   <li>To read, start at {@link org.stormtrace.base.settings.Documents}. It parses text into a
 *       tree of {@link org.stormtrace.base.settings.Node}s, each of which knows its file and line.
 *       {@link org.stormtrace.base.settings.Binder} makes a record of that tree, and the record's
 *       constructor tests its values with {@code Check}.
 *   <li>To write, {@link org.stormtrace.base.settings.Json} gives stored files, {@code
 *       CommentedYaml} a file to edit with each {@code About} as a comment, and {@code Changes} the
 *       settings that differ from the defaults.
 *   <li>{@link org.stormtrace.base.settings.SettingsUse} says which settings a run reads, and
 *       {@code UnusedSettings} warns of the others.
 * </ul>
 *
 * <p>In both directions, {@code Keys} spells a component such as {@code speedMPerS} as {@code
 * speed_m_per_s}.
 */
package org.stormtrace.base.settings;
