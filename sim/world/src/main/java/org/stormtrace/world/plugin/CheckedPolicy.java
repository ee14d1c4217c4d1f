package org.stormtrace.world.plugin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.SpectatorPolicy;

/** A user's spectator policy, whose intervals are put in order and held to the contract. */
public record CheckedPolicy(Provided<SpectatorPolicy> provided) implements SpectatorPolicy {
  private static final String WHEN = "after the battle";

  @Override
  public String name() {
    return provided.stamp().name();
  }

  @Override
  public List<Spectating> assign(MatchRecord battle, long seed) {
    List<Spectating> intervals =
        new ArrayList<>(provided.call(() -> WHEN, () -> provided.plugin().assign(battle, seed)));
    if (intervals.contains(null)) {
      throw provided.nonsense(WHEN, "its list holds null");
    }
    intervals.sort(Comparator.comparingInt(Spectating::player).thenComparingInt(Spectating::fromS));
    int[] lastS = battle.tracks().stream().mapToInt(track -> track.lastSecond()).toArray();
    int[] idleFromS = lastS.clone();
    for (Spectating each : intervals) {
      require(isPlayer(each.player(), battle), each, "has a spectator who is no player");
      require(isPlayer(each.watched(), battle), each, "watches someone who is no player");
      require(each.toS() > each.fromS(), each, "is empty");
      require(
          each.fromS() == idleFromS[each.player()],
          each,
          "must begin at second %s, when the player's life or its interval before ends"
              .formatted(idleFromS[each.player()]));
      require(
          each.toS() <= lastS[each.watched()],
          each,
          "outlasts the watched player, whose last second is " + lastS[each.watched()]);
      idleFromS[each.player()] = each.toS();
    }
    return intervals;
  }

  private static boolean isPlayer(int number, MatchRecord battle) {
    return number >= 0 && number < battle.players();
  }

  private void require(boolean kept, Spectating interval, String fault) {
    if (!kept) {
      throw provided.nonsense(WHEN, interval + " " + fault);
    }
  }
}
