/**
 * The packet tables as Parquet, out and back in, without a Hadoop installation.
 *
 * <p>Start with {@link org.stormtrace.bundle.parquet.ParquetTables}. {@code PacketTableOut} and its
 * three siblings name a table's columns. {@code ParquetOut} and {@code ParquetIn} leave the file's
 * structure to the library, and encode each column a page at a time. A page holds up to 65,536 rows
 * of one column, and a row group holds the pages of all columns for about a million rows. Each page
 * and group states its least and greatest value, so that other readers can skip it. A page that is
 * read may have 1,048,576 values and 64 MiB.
 */
package org.stormtrace.bundle.parquet;
