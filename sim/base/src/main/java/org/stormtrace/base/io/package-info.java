/**
 * Reads users' files, and writes results that appear whole or not at all.
 *
 * <ul>
 *   <li>To read, start at {@link org.stormtrace.base.io.TextFiles}, the one place where bytes
 *       become text, or at {@link org.stormtrace.base.io.TableReader} for a CSV table. {@code
 *       TableHeader}, {@code RowBuffer} and {@code CellNumbers} are parts of the latter. {@code
 *       Resources} reads files built into the jars.
 *   <li>To write, start at {@link org.stormtrace.base.io.OutputFolder}, which hands out each {@code
 *       OutputFile}, or at {@link org.stormtrace.base.io.ResultFile} for a single file. Both work
 *       in a hidden {@code Scratch} folder until they are done. {@code CsvText} quotes a cell.
 *   <li>To check a stored file, {@code Product} knows the versions, {@code Sha256} gives checksums,
 *       and {@code LineEnds} tells a change of line ends from damage.
 * </ul>
 */
package org.stormtrace.base.io;
