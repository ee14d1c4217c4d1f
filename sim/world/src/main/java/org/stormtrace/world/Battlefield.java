package org.stormtrace.world;

import java.util.List;
import java.util.Optional;

/**
 * What an {@link EliminationRule} sees and may do, once everyone has made this second's step. What
 * it does takes effect at once, and what is impossible throws {@link IllegalArgumentException}.
 *
 * <p>A player <em>stands</em> if it is alive and not knocked down. One that stops standing parts
 * from its other foes. When a team's last standing player is eliminated, those who are down go with
 * it.
 */
public interface Battlefield extends Scene {
  /** The living players, by number. The list does not follow later changes. */
  List<Contestant> living();

  /** A player as it is now; empty once it has been eliminated. */
  Optional<Contestant> find(int player);

  /** A player's living mates as they are now, by number. */
  List<Contestant> matesOf(int player);

  /** The match ends with the second in which this falls to 1. */
  int teamsLeft();

  /** Takes a player out of the match. The two must be opponents, alive and on the ground. */
  void eliminate(int victim, int killer);

  /** Takes a player out as the storm's victim, wherever it is. An opponent must be alive. */
  void loseToStorm(int victim);

  /**
   * Starts a fight between two opponents who stand on the ground. It lasts until they {@link
   * #part}, or one no longer stands. A fight that ends in the second of its start is not recorded.
   */
  void beginFight(int player, int opponent);

  /** Ends a fight that neither has won. */
  void part(int player, int opponent);

  /** Knocks down a standing player who has a standing mate. Otherwise as {@link #eliminate}. */
  void knockDown(int victim, int by);

  /** Stands a knocked player up. */
  void revive(int player);
}
