package org.stormtrace.traffic.background.shooter;

import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.traffic.background.random.Draws;

/** The top level of the model: how players join and leave. */
public record Sessions(
    @About("The fewest players; one who leaves then is replaced at once.") int minPlayers,
    @About("The most players; a full server turns others away.") int maxPlayers,
    @About("The mean count that there would be without those limits.") double meanPlayers,
    @About("The mean length of a session.") double meanS,
    @About("The Weibull shape of a session's length; 1 is exponential.") double shape) {
  /** The most players that any model may allow. */
  public static final int MAX_PLAYERS = 1000;

  public Sessions {
    Check.range("min_players", minPlayers, 1, MAX_PLAYERS);
    Check.range("max_players", maxPlayers, minPlayers, MAX_PLAYERS);
    Check.range("mean_players", meanPlayers, 0.1, MAX_PLAYERS);
    Check.range("mean_s", meanS, 10, 1e7);
    Check.range("shape", shape, 0.25, 10);
  }

  /** A count in steady state: Poisson within the limits, whatever the sessions' shape. */
  int drawCount(Draws draws) {
    // The largest of log-weight plus Gumbel noise picks by weight, and nothing can overflow.
    int count = minPlayers;
    double best = Double.NEGATIVE_INFINITY;
    double logWeight = 0;
    for (int players = minPlayers; players <= maxPlayers; players++) {
      double score = draws.extreme(logWeight, 1);
      if (score > best) {
        best = score;
        count = players;
      }
      logWeight += StrictMath.log(meanPlayers / (players + 1));
    }
    return count;
  }

  double drawJoinGapS(Draws draws) {
    return draws.exponential(meanS / meanPlayers);
  }

  double drawLengthS(Draws draws) {
    return draws.weibull(scaleS(), shape);
  }

  /** What is left of a session that is met at a random moment, which favours long ones. */
  double drawRemainderS(Draws draws) {
    return draws.uniform() * scaleS() * StrictMath.pow(drawGamma(draws, 1 + 1 / shape), 1 / shape);
  }

  // The mean over Gamma(1 + 1 / shape), by Stirling's series ten steps further up.
  private double scaleS() {
    double x = 1 + 1 / shape;
    double steps = 1;
    for (int i = 0; i < 10; i++) {
      steps *= x++;
    }
    double log = (x - 0.5) * StrictMath.log(x) - x + 1 / (12 * x) - 1 / (360 * x * x * x);
    return meanS * steps / (StrictMath.exp(log) * Math.sqrt(2 * Math.PI));
  }

  // Marsaglia and Tsang's method. The library's sampler uses Math.log, which differs by machine.
  private static double drawGamma(Draws draws, double shape) {
    double d = shape - 1.0 / 3;
    while (true) {
      double z = draws.normal(0, 1);
      double root = 1 + z / Math.sqrt(9 * d);
      double v = root * root * root;
      if (v > 0 && -draws.exponential(1) < z * z / 2 + d - d * v + d * StrictMath.log(v)) {
        return d * v;
      }
    }
  }
}
