/**
 * stormtrace's own tables as CSV, out and back in.
 *
 * <p>Start with {@link org.stormtrace.bundle.table.RecordWriter}. {@link
 * org.stormtrace.bundle.table.CanonicalCsv} recognises a table that a spreadsheet has saved again.
 */
package org.stormtrace.bundle.table;
