package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.measured.Attrition;
import org.stormtrace.world.measured.Flight;
import org.stormtrace.world.measured.LandingSites;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Walking;

/**
 * A movement model fitted to real rounds, and what it rests on.
 *
 * <p>A fit needs 10 rounds that show a landing, of which 3 show 3 s on the bus. Together they must
 * hold 1,800 s on the ground, and 30 bouts each of looting and travel. Rounds of teams give only
 * landing sites, unless there is no solo round. The rate of eliminations needs 10 rounds that show
 * the players left.
 *
 * <p>Only the jump times allow for a recording's late start. Everything else takes a round's first
 * row as second 0.
 *
 * @param rounds all that were read
 * @param roundsWithoutLanding those not used, since they show no flight that ends on the ground
 * @param teamRounds those used for landing sites only
 * @param countedRounds those whose players left gave the rate of eliminations; 0 if none was fitted
 */
public record MovementFit(
    MeasuredMovement model,
    int rounds,
    int roundsWithoutLanding,
    int teamRounds,
    long groundS,
    int countedRounds) {
  /** The fewest rounds that give a model, and the fewest with players left that give a rate. */
  public static final int MIN_ROUNDS = AttritionFit.MIN_ROUNDS;

  /** Of the settings, those for the map's pixels and for telling flight from walking apply. */
  public static MovementFit of(Stream<Round> rounds, HeatmapSettings settings) {
    int read = 0;
    List<LandedRound> landed = new ArrayList<>();
    List<LandedRound> alone = new ArrayList<>();
    List<SurvivorCounts> counts = new ArrayList<>();
    for (Iterator<Round> each = rounds.iterator(); each.hasNext(); read++) {
      Round round = each.next();
      Optional<LandedRound> landedRound = LandedRound.of(round, settings);
      landedRound.ifPresent(landed::add);
      if (landedRound.isPresent() && round.groupSize() <= 1) {
        alone.add(landedRound.get());
        SurvivorCounts.of(round).ifPresent(counts::add);
      }
    }
    need(
        alone.size(),
        MIN_ROUNDS,
        "rounds, not played in a team, that start in the air and land within "
            + settings.landingByS()
            + " s");
    Flight flight = FlightFit.fit(alone, settings);
    List<Bout> bouts =
        alone.stream()
            .flatMap(landedRound -> Bout.of(landedRound, settings.maxWalkMPerS()).stream())
            .toList();
    LandingSites sites =
        LandingFit.of(landed.stream().map(LandedRound::landing).toList(), settings.widthM());
    Walking walking = WalkingFit.fit(bouts, sites, settings.metresPerPx());
    // Teams last longer, and may hide among the rounds whose team size is unknown.
    List<SurvivorCounts> solo = counts.stream().filter(SurvivorCounts::solo).toList();
    List<SurvivorCounts> counted = solo.size() >= MIN_ROUNDS ? solo : counts;
    CensoredSample landings = new CensoredSample();
    alone.forEach(landedRound -> landings.add(landedRound.landS()));
    Attrition attrition = AttritionFit.fit(counted, (int) landings.quantile(0.1));
    MeasuredMovement model =
        new MeasuredMovement(
            settings.widthM(),
            flight,
            sites,
            walking,
            attrition,
            Optional.empty(),
            List.of(),
            0,
            0,
            Optional.empty());
    return new MovementFit(
        model,
        read,
        read - landed.size(),
        landed.size() - alone.size(),
        WalkingFit.seconds(bouts),
        attrition.periods().isEmpty() ? 0 : counted.size());
  }

  /** As {@link #of}, for rounds of teams only. They stand in for the solo rounds that it takes. */
  public static MovementFit ofTeams(List<Round> rounds, HeatmapSettings settings) {
    return of(rounds.stream().map(MovementFit::withoutTeamSize), settings);
  }

  private static Round withoutTeamSize(Round round) {
    return new Round(
        round.name(), round.video(), round.won(), Round.UNREAD, round.samples(), round.kills());
  }

  static void need(long found, int needed, String what) {
    if (found < needed) {
      throw new TooLittleData("it takes at least " + needed + " " + what + ", and found " + found);
    }
  }
}
