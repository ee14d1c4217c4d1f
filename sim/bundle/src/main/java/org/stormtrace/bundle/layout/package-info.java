/**
 * The tables and columns of each format version of bundles and background runs.
 *
 * <p>Start with {@code FirstLayout}. A released layout never changes. For a new version:
 *
 * <ol>
 *   <li>Describe it in a class beside that one, reusing its tables and adding columns with {@code
 *       Table.plus}.
 *   <li>Append it to its kind's list in {@link org.stormtrace.bundle.layout.Versions}.
 *   <li>In the table's writer and reader, handle each new column only if {@code table.has(column)}.
 *       An older bundle is still written in its own layout when it is exported.
 * </ol>
 */
package org.stormtrace.bundle.layout;
