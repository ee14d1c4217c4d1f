/**
 * The interfaces that an export format implements. Start with {@link
 * org.stormtrace.bundle.exporter.Exporter}.
 */
package org.stormtrace.bundle.exporter;
