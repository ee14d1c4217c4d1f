/**
 * Reads the count of players left from the heads-up display (HUD) under the minimap. Start at
 * {@link org.stormtrace.extractor.hud.PlayersLeft}. It finds two {@code Icon}s, cuts the {@code
 * CounterField} between them into {@code Glyph}s, and compares each with the {@code
 * ReferenceGlyphs}.
 */
package org.stormtrace.extractor.hud;
