/**
 * Movement for the ONE simulator. Start with {@link org.stormtrace.bundle.export.one.OneMovement}.
 */
package org.stormtrace.bundle.export.one;
