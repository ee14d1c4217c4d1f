package org.stormtrace.traffic.background.shooter;

import java.util.List;
import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.shooter.MixtureComponent.Family;

/**
 * The two-level hidden Markov model of a first-person shooter, after Hariri and Shirmohammadi
 * (2014): players join and leave above, and the server's states send packets below.
 *
 * <p>We depart from the paper in three places:
 *
 * <ul>
 *   <li>Its upper level is a Markov chain, which cannot give Weibull sessions. We draw the sessions
 *       directly. The number of players keeps that chain's steady state, a truncated Poisson
 *       distribution.
 *   <li>A Markov chain cannot give bursts of exactly one packet for each player, or change the map
 *       at fixed times. {@code whole_bursts} and {@code map_s} do that instead.
 *   <li>The odds of G1 are scaled until the mean wait is {@code update_ms} divided by the number of
 *       players. Where no odds can do that, as with 2 players, all waits are scaled too.
 * </ul>
 *
 * <p>The paper says that Quake III's clients send 50 to 70 bytes. About 2% of the model's packets
 * are longer.
 */
public record Shooter(
    @About("The label in the source column.") String name,
    @About("The server's UDP port.") int serverPort,
    @About("A fixed number of players; if empty, they join and leave.") OptionalInt players,
    @About("How players join and leave, and how many there may be.") Sessions sessions,
    @About("The mean time between the server's packets to one player.") double updateMs,
    @About("Whether each burst has one packet a player, in place of the states' chances.")
        boolean wholeBursts,
    @About("The time from one map change (G3) to the next; 0 leaves G3 to the chances.")
        double mapS,
    @About("G1 within a burst, G2 between bursts, then G3 map change and G4 stray replies.")
        List<ServerState> states,
    @About("The payload of a stray request.") int requestBytes,
    @About("What each player sends.") ClientStream client)
    implements BackgroundSource {
  /** The most packets a second each way. */
  public static final int MAX_PACKETS_PER_S = 200_000;

  public static final Shooter COUNTER_STRIKE = counterStrike();
  public static final Shooter QUAKE3 = quake3();

  static final int G1 = 0;
  static final int G2 = 1;
  static final int G3 = 2;

  public Shooter {
    Service unused = new Service(name, serverPort);
    if (players.isPresent()) {
      Check.range("players", players.getAsInt(), sessions.minPlayers(), sessions.maxPlayers());
    }
    double shortestMs = 1000.0 * sessions.maxPlayers() / MAX_PACKETS_PER_S;
    Check.range("update_ms", updateMs, shortestMs, 1e10);
    states = List.copyOf(states);
    Check.that(states.size() >= 2 && states.size() <= 4, "states", "must list 2 to 4 states");
    for (int i = 0; i < states.size(); i++) {
      Check.that(
          states.get(i).next().size() == states.size(),
          "states." + i + ".next",
          "must give a chance for each of the " + states.size() + " states");
    }
    Check.that(mapS == 0 || (mapS >= 1 && mapS <= 1e7), "map_s", "must be 0, or 1 to 10000000");
    Check.that(mapS == 0 || states.size() > G3, "map_s", "must be 0 without a third state, G3");
    Check.range("request_bytes", requestBytes, 0, Ip.MTU_BYTES - Ip.UDP_HEADERS_BYTES);
    Check.that(
        client.gapMs().isEmpty() || MixtureComponent.mean(client.gapMs()) >= shortestMs,
        "client.gap_ms",
        "must have a mean of at least " + Numbers.text(shortestMs));
  }

  /** The long-run mean gap of a chain of states, left to its own chances. */
  public static double meanGapMs(List<ServerState> states) {
    return Chain.tilted(states, 1).meanGapMs();
  }

  @Override
  public Service service() {
    return new Service(name, serverPort);
  }

  @Override
  public Run start(long seed) {
    return new ShooterRun(this, new Seeds(seed));
  }

  private static List<MixtureComponent> backToBack() {
    return MixtureComponent.only(Family.LOGNORMAL, 0.02, 0.25);
  }

  private static Shooter counterStrike() {
    PacketSize update =
        new PacketSize(MixtureComponent.only(Family.EXTREME, 34.5, 9), 4.2, 3, 0, 20, 1000, false);
    List<Double> next = List.of(0.7, 0.2995, 0.0, 0.0005);
    List<MixtureComponent> betweenBursts =
        List.of(
            new MixtureComponent(25.0 / 30, Family.LOGNORMAL, 20, 0.02),
            new MixtureComponent(4.0 / 30, Family.LOGNORMAL, 40, 0.02),
            new MixtureComponent(1.0 / 30, Family.LOGNORMAL, 60, 0.02));
    return new Shooter(
        "counter-strike",
        27015,
        OptionalInt.empty(),
        new Sessions(2, 32, 9, 2400, 0.5),
        64,
        false,
        1800,
        List.of(
            new ServerState(backToBack(), update, false, next),
            new ServerState(betweenBursts, update, false, next),
            new ServerState(
                MixtureComponent.only(Family.LOGNORMAL, 10_000, 0.2), update, false, next),
            new ServerState(
                MixtureComponent.only(Family.EXPONENTIAL, 0, 7),
                PacketSize.payload(MixtureComponent.only(Family.UNIFORM, 19.5, 381), 20, 400),
                true,
                next)),
        25,
        new ClientStream(
            MixtureComponent.only(Family.FIXED, 40, 0),
            PacketSize.payload(MixtureComponent.only(Family.EXTREME, 45, 5.7), 1, 1472)));
  }

  private static Shooter quake3() {
    PacketSize update =
        new PacketSize(
            MixtureComponent.only(Family.LOGNORMAL, 79.340543, 0.24507092),
            0,
            0,
            13,
            28,
            1500,
            true);
    List<Double> next = List.of(0.875, 0.125);
    return new Shooter(
        "quake3",
        27960,
        OptionalInt.empty(),
        new Sessions(2, 16, 8, 1200, 1),
        50,
        true,
        0,
        List.of(
            new ServerState(backToBack(), update, false, next),
            new ServerState(MixtureComponent.only(Family.FIXED, 50, 0), update, false, next)),
        25,
        new ClientStream(
            List.of(
                new MixtureComponent(0.6, Family.EXPONENTIAL, 0, 4.29),
                new MixtureComponent(0.4, Family.FIXED, 10.75, 0)),
            new PacketSize(
                MixtureComponent.only(Family.NORMAL, 64.15, 3.20), 0, 0, 0, 28, 1500, true)));
  }
}
