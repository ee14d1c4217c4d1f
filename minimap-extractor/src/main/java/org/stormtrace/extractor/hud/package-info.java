/**
 * Reads players left, kills and the storm's phase from the heads-up display (HUD) under the
 * minimap. Start at {@link org.stormtrace.extractor.hud.Hud}. It finds {@code Icon}s in the {@code
 * Strip}, cuts the {@code CounterField} after each into {@code Glyph}s, and compares those with the
 * {@code ReferenceGlyphs}. {@code PhaseIcon} reads the disc before the clock.
 *
 * <p>The reader prefers no reading to a wrong reading. In a test with the digits of real
 * screenshots, rearranged and encoded in H.264 at a quantiser of 30, no number was read wrongly. It
 * read 93% of the players left and 88% of the kills at 1080p, and 86% and 77% at 720p. No real
 * picture with ten or more kills has been tested.
 */
package org.stormtrace.extractor.hud;
