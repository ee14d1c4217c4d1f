/**
 * The steps of an extraction. {@link org.stormtrace.extractor.batch.InputFile} lists the files,
 * {@link org.stormtrace.extractor.batch.FileScanner} reads each into a {@link
 * org.stormtrace.extractor.batch.Scan}, and {@link org.stormtrace.extractor.batch.ScanCache} keeps
 * the scans so that a stopped run resumes. {@link org.stormtrace.extractor.batch.ResultTables} then
 * writes the rounds that {@code RoundSplitter} finds, with their {@code CheckPictures}.
 */
package org.stormtrace.extractor.batch;
