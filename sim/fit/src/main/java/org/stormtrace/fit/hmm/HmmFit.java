package org.stormtrace.fit.hmm;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.traffic.background.shooter.ClientStream;
import org.stormtrace.traffic.background.shooter.MixtureComponent;
import org.stormtrace.traffic.background.shooter.PacketSize;
import org.stormtrace.traffic.background.shooter.ServerState;
import org.stormtrace.traffic.background.shooter.Sessions;
import org.stormtrace.traffic.background.shooter.Shooter;

/**
 * A shooter model trained on packets, and how well it fits them.
 *
 * @param serverPackets those that were trained on: all but the first of each series
 * @param packetsLeftOut those beyond the limit of packets in a series
 * @param logLikelihood at the start, and after each iteration
 * @param stateShares the share of the server's packets that each state sent
 */
public record HmmFit(
    Shooter model,
    int serverPackets,
    int clientPackets,
    long packetsLeftOut,
    List<Double> logLikelihood,
    List<Double> stateShares,
    Goodness size,
    Goodness gap) {
  /** The fewest packets from the server on which to train. */
  static final int MIN_SERVER_PACKETS = 500;

  private static final int MIN_CLIENT_PACKETS = 50;
  private static final int MAX_ITERATIONS = 100;
  private static final double TOLERANCE = 1e-5;
  private static final int USUAL_MAX_PLAYERS = 64;

  /** Trains a model called {@code name}. Errors begin with {@code origin}. */
  static HmmFit train(List<PacketSeries> inputs, String name, String origin) {
    Observations seen = new Observations(inputs);
    checkEnough(seen, origin);
    ObservedValues sizes = ObservedValues.ofSizes(seen.serverBytes);
    ObservedValues gaps = ObservedValues.ofGaps(seen.serverGapsUs);
    BaumWelch trainer =
        new BaumWelch(sizes, gaps, seen.ends, seen.stray, InitialModel.states(sizes, gaps));
    List<Double> history = trainer.train(MAX_ITERATIONS, TOLERANCE);
    List<Double> shares =
        IntStream.range(0, trainer.next.length)
            .mapToObj(s -> trainer.visits(s) / sizes.index.length)
            .toList();
    List<ServerState> states =
        IntStream.range(0, shares.size()).mapToObj(s -> state(trainer, s, sizes, shares)).toList();
    ClientStream client = client(seen);
    return new HmmFit(
        assemble(name, seen.meanPlayers, states, client, origin),
        sizes.index.length,
        client.gapMs().isEmpty() ? 0 : seen.clientBytes.length,
        inputs.stream().mapToLong(PacketSeries::leftOut).sum(),
        history,
        shares.stream().map(share -> Math.rint(share * 1e6) / 1e6).toList(),
        MixtureScores.sizes(seen.serverBytes, states, shares, true),
        MixtureScores.gaps(seen.serverGapsUs, states, shares, true));
  }

  static void checkCount(Observations seen, String subject) {
    int count = seen.serverBytes.length + seen.ends.length;
    if (count < MIN_SERVER_PACKETS) {
      throw new BadInputException(
          "%s needs at least %s packets from the server, but found %s"
              .formatted(subject, MIN_SERVER_PACKETS, count));
    }
  }

  private static void checkEnough(Observations seen, String origin) {
    checkCount(seen, origin + ": too little data: training");
    if (seen.meanPlayers == 0) {
      throw new BadInputException(
          origin
              + ": holds no player: training needs a flow with 3 or more packets from the server,"
              + " spread over time");
    }
  }

  private static ServerState state(
      BaumWelch trainer, int s, ObservedValues sizes, List<Double> shares) {
    // One more transition, split by state shares, lets a state seen only at the end be left.
    double total = StatUtils.sum(trainer.moves[s]) + 1;
    return new ServerState(
        rounded(trainer.gap[s].parts()),
        InitialModel.payload(sizes, rounded(trainer.size[s].parts())),
        trainer.markedVisits[s] > trainer.visits(s) / 2,
        IntStream.range(0, shares.size())
            .mapToObj(to -> rounded((trainer.moves[s][to] + shares.get(to)) / total))
            .toList());
  }

  private static ClientStream client(Observations seen) {
    if (seen.clientBytes.length < MIN_CLIENT_PACKETS) {
      return new ClientStream(
          List.of(),
          PacketSize.payload(MixtureComponent.only(MixtureComponent.Family.FIXED, 0, 0), 0, 0));
    }
    ObservedValues sizes = ObservedValues.ofSizes(seen.clientBytes);
    ObservedValues gaps = ObservedValues.ofGaps(seen.clientGapsUs);
    return new ClientStream(
        mixture(gaps, InitialModel.clientGaps(gaps)),
        InitialModel.payload(sizes, mixture(sizes, InitialModel.clientSizes(sizes))));
  }

  private static List<MixtureComponent> mixture(
      ObservedValues observed, List<MixtureComponent> start) {
    Emission emission = new Emission(observed, start);
    for (int i = 0; i < MAX_ITERATIONS; i++) {
      emission = emission.improved(observed.counts);
    }
    return rounded(emission.parts());
  }

  private static Shooter assemble(
      String name,
      double meanPlayers,
      List<ServerState> states,
      ClientStream client,
      String origin) {
    int players = (int) Math.max(1, Math.round(meanPlayers));
    double updateMs = rounded(players * Shooter.meanGapMs(states));
    double fastestMs =
        client.gapMs().isEmpty()
            ? updateMs
            : Math.min(updateMs, MixtureComponent.mean(client.gapMs()));
    double room =
        Math.min(Sessions.MAX_PLAYERS, 0.999 * fastestMs * Shooter.MAX_PACKETS_PER_S / 1000);
    if (players > room) {
      throw new BadInputException(
          ("%s: is busier than a model may be: the limits are %s players and %s packets a"
                  + " second each way")
              .formatted(origin, Sessions.MAX_PLAYERS, Shooter.MAX_PACKETS_PER_S));
    }
    int most = Math.max(players, (int) Math.min(USUAL_MAX_PLAYERS, room));
    Shooter usual = Shooter.COUNTER_STRIKE;
    return new Shooter(
        name,
        usual.serverPort(),
        OptionalInt.of(players),
        new Sessions(1, most, players, usual.sessions().meanS(), usual.sessions().shape()),
        updateMs,
        false,
        0,
        states,
        usual.requestBytes(),
        client);
  }

  private static List<MixtureComponent> rounded(List<MixtureComponent> parts) {
    return parts.stream().map(HmmFit::rounded).filter(part -> part.weight() > 0).toList();
  }

  private static MixtureComponent rounded(MixtureComponent part) {
    return new MixtureComponent(
        rounded(part.weight()), part.family(), rounded(part.location()), rounded(part.scale()));
  }

  // Six digits, for people who read the file.
  private static double rounded(double value) {
    return value < 1e-12
        ? 0
        : Double.parseDouble(new BigDecimal(value).round(new MathContext(6)).toString());
  }
}
