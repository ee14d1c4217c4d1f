/**
 * Movement for BonnMotion and INET. Start with {@link
 * org.stormtrace.bundle.export.bonnmotion.BonnMotion}.
 */
package org.stormtrace.bundle.export.bonnmotion;
