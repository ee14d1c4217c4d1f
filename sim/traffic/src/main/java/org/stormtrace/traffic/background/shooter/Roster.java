package org.stormtrace.traffic.background.shooter;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.background.random.Draws;

/** The players who are on the server now, and their coming and going. */
final class Roster {
  /** One session. */
  static final class Member {
    final int flow;
    final long leavesUs;
    final Draws draws;
    long sendsUs;

    Member(int flow, long leavesUs, Draws draws) {
      this.flow = flow;
      this.leavesUs = leavesUs;
      this.draws = draws;
    }
  }

  private final Shooter model;
  private final Sessions sessions;
  private final Seeds seeds;
  private final Draws draws;
  private final List<Member> members = new ArrayList<>();
  private long joinUs = Long.MAX_VALUE;
  private long joined;
  private int flows;

  Roster(Shooter model, Seeds seeds) {
    this.model = model;
    this.sessions = model.sessions();
    this.seeds = seeds;
    this.draws = new Draws(seeds.child("sessions"));
    boolean fixed = model.players().isPresent();
    int count = model.players().orElseGet(() -> sessions.drawCount(draws));
    for (int i = 0; i < count; i++) {
      join(0, fixed ? Long.MAX_VALUE : micros(sessions.drawRemainderS(draws)));
    }
    if (!fixed) {
      joinUs = micros(sessions.drawJoinGapS(draws));
    }
  }

  /** Never empty. */
  List<Member> members() {
    return members;
  }

  int newFlow() {
    return flows++ & Integer.MAX_VALUE;
  }

  long nextChangeUs() {
    long first = joinUs;
    for (Member member : members) {
      first = Math.min(first, member.leavesUs);
    }
    return first;
  }

  /** Makes the changes that are due. */
  void update(long nowUs) {
    members.removeIf(member -> member.leavesUs <= nowUs);
    int wanted = sessions.minPlayers();
    if (joinUs <= nowUs) {
      wanted = Math.max(wanted, Math.min(members.size() + 1, sessions.maxPlayers()));
      joinUs = nowUs + micros(sessions.drawJoinGapS(draws));
    }
    while (members.size() < wanted) {
      join(nowUs, nowUs + micros(sessions.drawLengthS(draws)));
    }
  }

  private void join(long nowUs, long leavesUs) {
    Member member = new Member(newFlow(), leavesUs, new Draws(seeds.child(joined++)));
    List<MixtureComponent> gapMs = model.client().gapMs();
    member.sendsUs =
        gapMs.isEmpty()
            ? Long.MAX_VALUE
            : nowUs + (long) (1000 * MixtureComponent.mean(gapMs) * member.draws.uniform());
    members.add(member);
  }

  private static long micros(double seconds) {
    return 1 + (long) (1e6 * Math.min(seconds, 1e9));
  }
}
