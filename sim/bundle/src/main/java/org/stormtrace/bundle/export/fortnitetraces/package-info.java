/**
 * The files of the FortniteTraces generator. Start with {@link
 * org.stormtrace.bundle.export.fortnitetraces.FortniteTraces}.
 */
package org.stormtrace.bundle.export.fortnitetraces;
