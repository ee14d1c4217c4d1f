/**
 * The list of export formats, with a package below for each other tool's format.
 *
 * <p>A new format is a class that implements {@link org.stormtrace.bundle.exporter.Exporter}, and
 * one line in {@link org.stormtrace.bundle.export.Format}. {@code one.OneMovement} is the shortest
 * example.
 */
package org.stormtrace.bundle.export;
