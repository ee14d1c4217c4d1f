/**
 * Reads players left, kills and the storm's phase from the heads-up display (HUD) under the
 * minimap. Start at {@link org.stormtrace.extractor.hud.Hud}. It finds {@code Icon}s in the {@code
 * Strip}, cuts the {@code CounterField} after each into {@code Glyph}s, and compares those with the
 * {@code ReferenceGlyphs}. {@code PhaseIcon} reads the disc before the clock.
 */
package org.stormtrace.extractor.hud;
