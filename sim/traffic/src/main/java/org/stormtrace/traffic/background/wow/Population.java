package org.stormtrace.traffic.background.wow;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.random.Draws;

/** Players who alternate between sessions and time away, from steady state. */
final class Population implements BackgroundSource.Run {
  private final List<Player> players = new ArrayList<>();
  private int flows;

  Population(Wow settings, Seeds seeds) {
    for (int i = 0; i < settings.players(); i++) {
      players.add(new Player(settings, seeds.child(i)));
    }
  }

  @Override
  public void advanceTo(long untilUs, BackgroundOut out) {
    for (Player player : players) {
      player.advanceTo(untilUs, out);
    }
  }

  private final class Player {
    private final OnOffPeriods habits;
    private final Connection connection;
    private boolean online;
    private long leaveUs;
    private long returnUs;

    Player(Wow settings, Seeds seeds) {
      habits = new OnOffPeriods(new Draws(seeds.child("habits")));
      connection = new Connection(settings, new Draws(seeds.child("messages")));
      online = settings.alwaysOn() || habits.startsOnline();
      if (online) {
        leaveUs = settings.alwaysOn() ? TcpEnd.NEVER : habits.remainingOnUs();
        connection.resume(flows++, leaveUs);
      } else {
        returnUs = habits.remainingOffUs();
      }
    }

    void advanceTo(long untilUs, BackgroundOut out) {
      while (online || returnUs < untilUs) {
        if (!online) {
          online = true;
          leaveUs = returnUs + habits.onUs();
          connection.open(flows++, returnUs, leaveUs, out);
        }
        long closedUs = connection.advanceTo(untilUs, out);
        if (closedUs == TcpEnd.NEVER) {
          return;
        }
        online = false;
        returnUs = Math.max(closedUs, leaveUs + habits.offUs());
      }
    }
  }
}
