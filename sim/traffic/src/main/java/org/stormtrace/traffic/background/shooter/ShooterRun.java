package org.stormtrace.traffic.background.shooter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.random.Draws;

/** One run of a {@link Shooter}. It works in whole seconds, however it is asked. */
final class ShooterRun implements BackgroundSource.Run {
  private static final long SECOND_US = 1_000_000;

  private final Shooter model;
  private final Draws draws;
  private final Roster roster;
  private final Map<Integer, Chain> chains = new HashMap<>();
  private final long mapUs;

  private long nowUs;
  private long mapChangeUs = Long.MAX_VALUE;
  private long silentUntilUs;
  // The server's next packet.
  private int state = Shooter.G2;
  private long sendsUs;

  private int turn;
  // What is left of this second's packets. Only a mixture of freak weights ever uses them up.
  private int downLeft;
  private int upLeft;

  ShooterRun(Shooter model, Seeds seeds) {
    this.model = model;
    this.draws = new Draws(seeds.child("server"));
    this.roster = new Roster(model, seeds.child("players"));
    this.mapUs = Math.round(model.mapS() * SECOND_US);
    if (mapUs > 0) {
      mapChangeUs = 1 + (long) (mapUs * draws.uniform());
    }
    int spread = model.wholeBursts() ? 1 : roster.members().size();
    sendsUs = (long) (1000 * model.updateMs() / spread * draws.uniform());
  }

  @Override
  public void advanceTo(long untilUs, BackgroundOut out) {
    while (nowUs < untilUs) {
      long secondEndUs = nowUs + SECOND_US;
      downLeft = Shooter.MAX_PACKETS_PER_S;
      upLeft = Shooter.MAX_PACKETS_PER_S;
      while (nowUs < secondEndUs) {
        long endUs = Math.min(secondEndUs, Math.min(mapChangeUs, roster.nextChangeUs()));
        if (model.wholeBursts()) {
          sendBursts(endUs, out);
        } else {
          walkChain(endUs, out);
        }
        sendFromClients(endUs, out);
        nowUs = endUs;
        roster.update(nowUs);
        if (nowUs == mapChangeUs) {
          state = Shooter.G3;
          silentUntilUs = nowUs + gapUs(model.states().get(state).gapMs(), draws, 1);
          sendsUs = silentUntilUs;
          mapChangeUs += mapUs;
        }
      }
    }
  }

  private void walkChain(long endUs, BackgroundOut out) {
    List<Roster.Member> members = roster.members();
    double targetMs = model.updateMs() / members.size();
    Chain chain =
        chains.computeIfAbsent(members.size(), unused -> Chain.nearest(model.states(), targetMs));
    // 1, unless no length of burst can give the rate.
    double stretch = targetMs / chain.meanGapMs();
    for (; sendsUs < endUs && downLeft > 0; downLeft--) {
      ServerState now = model.states().get(state);
      int flow;
      if (now.stray()) {
        flow = roster.newFlow();
        out.udp(sendsUs, flow, Direction.UP, model.requestBytes());
      } else {
        turn = turn < members.size() ? turn : 0;
        flow = members.get(turn++).flow;
      }
      out.udp(sendsUs, flow, Direction.DOWN, now.size().drawPayload(draws, members.size()));
      state = chain.after(state, draws);
      sendsUs += gapUs(model.states().get(state).gapMs(), draws, stretch);
    }
    sendsUs = Math.max(sendsUs, endUs);
  }

  // G2's gap runs from the start of one burst to the start of the next.
  private void sendBursts(long endUs, BackgroundOut out) {
    List<Roster.Member> members = roster.members();
    ServerState within = model.states().get(Shooter.G1);
    ServerState between = model.states().get(Shooter.G2);
    double stretch = model.updateMs() / Math.max(0.001, MixtureComponent.mean(between.gapMs()));
    for (; sendsUs < endUs && downLeft > 0; downLeft -= members.size()) {
      long burstUs = sendsUs;
      for (int i = 0; i < members.size(); i++) {
        int bytes = (i == 0 ? between : within).size().drawPayload(draws, members.size());
        sendsUs += i == 0 ? 0 : gapUs(within.gapMs(), draws, 1);
        out.udp(sendsUs, members.get(i).flow, Direction.DOWN, bytes);
      }
      sendsUs = Math.max(sendsUs, burstUs + gapUs(between.gapMs(), draws, stretch));
    }
    sendsUs = Math.max(sendsUs, endUs);
  }

  private void sendFromClients(long endUs, BackgroundOut out) {
    ClientStream client = model.client();
    int players = roster.members().size();
    for (Roster.Member member : roster.members()) {
      for (; member.sendsUs < endUs && upLeft > 0; upLeft--) {
        if (member.sendsUs >= silentUntilUs) {
          int bytes = client.size().drawPayload(member.draws, players);
          out.udp(member.sendsUs, member.flow, Direction.UP, bytes);
        }
        member.sendsUs += gapUs(client.gapMs(), member.draws, 1);
      }
      member.sendsUs = Math.max(member.sendsUs, endUs);
    }
  }

  // At least 1 us, so that time always moves on, and short of any overflow.
  private static long gapUs(List<MixtureComponent> gapMs, Draws draws, double stretch) {
    return Math.max(
        1, Math.round(Math.min(1e14, 1000 * stretch * MixtureComponent.draw(gapMs, draws, 0, 0))));
  }
}
