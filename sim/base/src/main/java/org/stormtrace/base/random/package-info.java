/**
 * Independent random streams from one seed, so that a changed setting moves nothing else. Start at
 * {@link org.stormtrace.base.random.Seeds}.
 */
package org.stormtrace.base.random;
