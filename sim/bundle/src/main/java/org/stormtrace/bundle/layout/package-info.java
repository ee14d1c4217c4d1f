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
 *   <li>In the table's writer and reader, handle each new column only if {@code table.has(column)},
 *       and each new table only if {@code layout.has(table)}. An older bundle is still written in
 *       its own layout when it is exported.
 * </ol>
 */
package org.stormtrace.bundle.layout;
