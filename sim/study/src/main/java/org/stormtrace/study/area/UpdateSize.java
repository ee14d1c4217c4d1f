package org.stormtrace.study.area;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Sets the size of a player's updates so that they are their share of a match's down payload. */
public final class UpdateSize {
  private UpdateSize() {}

  /**
   * The payload of one player's updates in a second. Every receiver of a view counts, so that the
   * updates that all need and the rest of their views add up to what unicast brings them. It is 0
   * if the share is, or if nobody ever needs an update.
   */
  public static long bytesPerS(DeliveryScheme.Context match, InterestSettings settings) {
    if (settings.nearbyShare() == 0) {
      return 0;
    }
    long neededS = 0;
    for (int second = 0; second < match.record().durationS(); second++) {
      neededS += needed(match, second, settings.radiusMm());
    }
    return neededS == 0
        ? 0
        : (long)
            Math.ceil(
                settings.nearbyShare() * (double) match.downPayloadBytes() / (double) neededS);
  }

  /** Over all receivers, the other players within the radius of the one whose view they get. */
  private static long needed(DeliveryScheme.Context match, int second, long radiusMm) {
    MatchRecord record = match.record();
    long[] xMm = new long[record.players()];
    long[] yMm = new long[record.players()];
    long[] receivers = new long[record.players()];
    int living = 0;
    for (int player = 0; player < record.players(); player++) {
      Track track = record.tracks().get(player);
      if (second < track.lastSecond()) {
        xMm[living] = track.xMm(second);
        yMm[living] = track.yMm(second);
        receivers[living++] = match.receivers(player, second);
      }
    }
    long needed = 0;
    for (int a = 0; a < living; a++) {
      for (int b = 0; b < a; b++) {
        long acrossMm = xMm[a] - xMm[b];
        long downMm = yMm[a] - yMm[b];
        if (acrossMm * acrossMm + downMm * downMm <= radiusMm * radiusMm) {
          needed += receivers[a] + receivers[b];
        }
      }
    }
    return needed;
  }
}
