/**
 * Pictures as the other packages take them. Start at {@link
 * org.stormtrace.extractor.image.ScreenImage}; {@link org.stormtrace.extractor.image.StillFrame} is
 * one that was read from an image file.
 */
package org.stormtrace.extractor.image;
