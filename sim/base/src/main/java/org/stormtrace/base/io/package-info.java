/**
 * Reads users' files.
 *
 * <ul>
 *   <li>To read, start at {@link org.stormtrace.base.io.TextFiles}, the one place where bytes
 *       become text, or at {@link org.stormtrace.base.io.TableReader} for a CSV table. {@code
 *       TableHeader}, {@code RowBuffer} and {@code CellNumbers} are parts of the latter. {@code
 *       Resources} reads files built into the jars.
 *   <li>{@code CsvText} quotes a cell, {@code Sha256} gives checksums, and {@code Product} knows
 *       the release's version.
 * </ul>
 */
package org.stormtrace.base.io;
