/**
 * The tables and columns of each format version of bundles and background runs.
 *
 * <p>Start with {@code FirstLayout}, to which {@code SecondLayout} adds. A released layout never
 * changes. For a new version:
 *
 * <ol>
 *   <li>Describe it in a class beside those, reusing their tables and adding columns with {@code
 *       Table.plus}.
 *   <li>Append it to its kind's list in {@link org.stormtrace.bundle.layout.Versions}.
 *   <li>In the table's reader, read each new column only if {@code table.has(column)}, and each new
 *       table only if {@code layout.has(table)}. Writers write only the newest version, and
 *       exporting migrates an older bundle.
 * </ol>
 */
package org.stormtrace.bundle.layout;
