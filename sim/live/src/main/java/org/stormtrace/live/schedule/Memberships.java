package org.stormtrace.live.schedule;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.stormtrace.traffic.engine.Audience;
import org.stormtrace.world.MatchRecord;

/**
 * Follows who gets each view. In multicast it also makes the hosts join and leave as in the study's
 * scheme: a watched view has a group, whose members are its player and its spectators.
 */
final class Memberships {
  private static final long SECOND_US = 1_000_000;

  /** The groups that exist when the stretch begins are joined this long before. */
  private static final long EARLY_JOIN_US = 200_000;

  private record Member(int host, int view) {}

  private final Audience audience;
  private final Assignment hosts;
  private final LiveSettings settings;
  private final List<StepWriter> schedules;

  // By player: the view whose group it is in, and since when.
  private final int[] group;
  private final int[] joinedS;

  /** For each host in each group: the sequence number after the last packet that it is owed. */
  private final Map<Member, Integer> owedUntil = new LinkedHashMap<>();

  private int second = -1;

  Memberships(
      MatchRecord match, Assignment hosts, LiveSettings settings, List<StepWriter> schedules) {
    this.audience = new Audience(match);
    this.hosts = hosts;
    this.settings = settings;
    this.schedules = schedules;
    group = new int[match.players()];
    joinedS = new int[match.players()];
    Arrays.fill(group, Audience.NOBODY);
  }

  /** Moves on to a time in the stretch. */
  void advanceTo(long timeUs) {
    long firstS = settings.fromUs() / SECOND_US;
    while (second < timeUs / SECOND_US) {
      boolean hasChanged = audience.advanceTo(++second);
      for (int player = 0; hasChanged && player < group.length; player++) {
        int view = audience.viewOf(player);
        int now = view != Audience.NOBODY && isWatched(view) ? view : Audience.NOBODY;
        joinedS[player] = now == group[player] ? joinedS[player] : second;
        group[player] = now;
      }
      if (settings.scheme() == LiveScheme.MULTICAST
          && (second == firstS || (hasChanged && second > firstS))) {
        joinAndLeave(second == firstS ? settings.fromUs() - EARLY_JOIN_US : second * SECOND_US);
      }
    }
  }

  private void joinAndLeave(long dueUs) {
    Set<Member> wanted = new LinkedHashSet<>();
    for (int player = 0; player < group.length; player++) {
      if (group[player] != Audience.NOBODY && hosts.hostOf(player) != Assignment.NO_HOST) {
        wanted.add(new Member(hosts.hostOf(player), group[player]));
      }
    }
    owedUntil.forEach(
        (member, seq) -> {
          if (!wanted.contains(member)) {
            schedules
                .get(member.host)
                .add(Step.signal(Step.Kind.LEAVE, dueUs, 0, member.view, seq));
          }
        });
    owedUntil.keySet().retainAll(wanted);
    for (Member member : wanted) {
      if (owedUntil.putIfAbsent(member, 0) == null) {
        schedules.get(member.host).add(Step.signal(Step.Kind.JOIN, dueUs, 0, member.view, 0));
      }
    }
  }

  boolean isWatched(int view) {
    return audience.watchers(view) > 0;
  }

  /** A view's player and spectators, as far as they are played. */
  IntStream receivers(int view) {
    return audience.receivers(view).filter(player -> hosts.hostOf(player) != Assignment.NO_HOST);
  }

  /** Whether a player is in a group, and the time that a join takes has passed. */
  boolean isInTree(int player, long timeUs) {
    long joinDelayUs = Math.round(settings.study().joinDelayS() * 1e6);
    return group[player] != Audience.NOBODY && joinedS[player] * SECOND_US + joinDelayUs <= timeUs;
  }

  /** Keeps a player's host in its group until this packet has come. */
  void owe(int player, int seq) {
    owedUntil.put(new Member(hosts.hostOf(player), group[player]), seq + 1);
  }
}
