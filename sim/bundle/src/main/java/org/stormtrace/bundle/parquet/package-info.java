/**
 * The packet tables as Parquet, out and back in, without a Hadoop installation.
 *
 * <p>Start with {@link org.stormtrace.bundle.parquet.ParquetTables}.
 */
package org.stormtrace.bundle.parquet;
