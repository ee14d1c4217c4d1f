/**
 * The packet tables as Parquet, out and back in, without a Hadoop installation.
 *
 * <p>Start with {@link org.stormtrace.bundle.parquet.ParquetTables}. {@code PacketTableOut} and its
 * three siblings name a table's columns. {@code ParquetOut} and {@code ParquetIn} leave the file's
 * structure to the library, and encode each column a page at a time. A page holds up to 65,536 rows
 * of one column, and a row group holds the pages of all columns for about a million rows.
 */
package org.stormtrace.bundle.parquet;
