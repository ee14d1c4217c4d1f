package org.stormtrace.extractor.hud;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

/**
 * What the row under the minimap says. Each value is {@code Round.UNREAD} where there is any doubt.
 *
 * @param playersLeft from 1 to 100
 * @param kills those of the player in view, from 0 to 99
 * @param phase 0 while players jump, 1 while the storm forms or waits, 2 while it shrinks
 */
public record HudReading(int playersLeft, int kills, int phase) {
  public static final int JUMP_PHASE = 0;
  public static final HudReading NONE = new HudReading(UNREAD, UNREAD, UNREAD);
}
