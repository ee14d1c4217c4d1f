package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.TrafficSecond;

/** The spectators and viewers who have left each view within the leave delay, and not come back. */
final class FormerMembers {
  /** A host that last had the view {@code agoS} seconds ago. */
  record Former(int host, int link, int agoS) {}

  private final Trails trails;
  private final int longestPastS;
  private final List<List<Former>> byView;

  FormerMembers(DeliveryScheme.Context match) {
    trails = new Trails(match);
    longestPastS = LeaveDelay.of(match).longestPastS();
    byView = Stream.<List<Former>>generate(ArrayList::new).limit(match.record().players()).toList();
  }

  void advance(TrafficSecond second) {
    byView.forEach(List::clear);
    for (Trails.Trail trail : trails.advance(second)) {
      for (int agoS = 1; agoS <= longestPastS; agoS++) {
        if (trail.lastHadViewAgo(agoS)) {
          byView.get(trail.viewAgo(agoS)).add(new Former(trail.host, trail.link, agoS));
        }
      }
    }
  }

  /** The list is valid until the next second. */
  List<Former> of(int view) {
    return byView.get(view);
  }
}
