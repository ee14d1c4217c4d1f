package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.fit.movement.Parts.Fitted;
import org.stormtrace.mapdata.positions.ObservedDescent;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.WholeMatchContext;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.measured.Attrition;
import org.stormtrace.world.measured.Flight;
import org.stormtrace.world.measured.LandingSites;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Source;
import org.stormtrace.world.measured.Walking;

/**
 * Fits movement to the rounds of whole matches. Each part that their positions cannot show, since
 * they are too few or too far apart in time, is kept from a base model.
 *
 * <p>Each part needs this much data:
 *
 * <ul>
 *   <li>The bus's speed needs one match. Its offset and start need 10 matches.
 *   <li>Jump times and landing sites need 10 players, with events or with positions at most 16 s
 *       apart.
 *   <li>The time in the air needs 10 landings, timed by events, by the column {@code mode} or by a
 *       position every second.
 *   <li>{@code reach_m} needs 10 jumps, timed by events or by a position every second.
 *   <li>The glide's speed and walking need a position every second. Walking uses at most 500,000 s.
 *   <li>The periods of eliminations need 10 eliminations, in matches of at least 10 players. If all
 *       matches are cut short, the base model's later periods follow.
 *   <li>{@code crowding} needs 10 matches.
 * </ul>
 *
 * <p>A match gives no jumps or landings if it ends with more than 5% of its players in the air.
 */
public final class WholeMatchFit {
  static final String NEEDS_EVERY_SECOND = "it takes a position every second";

  /** Between positions that are farther apart, a jump or a landing could be anywhere. */
  static final double MAX_BRACKET_S = 16;

  /** More time on the ground than this would change little, and take long. */
  private static final double MAX_WALKING_S = 500_000;

  private static final int MIN_FALLS = 10;
  private static final double FIRST_SHARE = 0.02;

  /** A match that is left with a larger share of its players was cut short. */
  private static final double ENDED_SHARE = 0.1;

  private final List<Round> all;
  private final List<Round> used;
  private final String ofTeams;
  private final HeatmapSettings settings;
  private final MeasuredMovement base;
  private final Parts parts;

  private WholeMatchFit(
      List<Round> rounds, HeatmapSettings settings, MeasuredMovement base, String baseName) {
    // The model is of solo players, for whom teams stand in only if there are none.
    List<Round> alone = rounds.stream().filter(round -> round.groupSize() <= 1).toList();
    this.all = rounds;
    this.used = alone.isEmpty() ? rounds : alone;
    this.ofTeams = alone.isEmpty() ? " in teams" : "";
    this.settings = settings;
    this.base = base;
    this.parts = new Parts(baseName);
  }

  /** A model without fights, whose sources say what was fitted. Refuses to fit nothing. */
  public static MeasuredMovement of(
      List<Round> rounds, HeatmapSettings settings, MeasuredMovement base, String baseName) {
    return new WholeMatchFit(rounds, settings, base, baseName).model();
  }

  private MeasuredMovement model() {
    double scale = settings.widthM() / base.mapWidthM();
    Flight flight = new WholeFlightFit(used, settings, ofTeams).fit(base.flight(), scale, parts);
    // As in a match, a base's sites do not apply on a map of another width.
    LandingSites sites =
        parts.choose(
            "landing", scale == 1 ? base.landing() : new LandingSites(List.of()), this::sites);
    Walking walking = parts.choose("walking", base.walking(), () -> walking(sites));
    List<SurvivorCounts> counts = SurvivorCounts.allOf(used);
    int firstS = firstEliminationsS(counts);
    double crowding =
        parts.choose(
            "eliminations.crowding",
            base.eliminations().crowding(),
            () -> crowding(counts, firstS));
    List<Attrition.Period> periods =
        parts.choose(
            "eliminations.periods",
            base.eliminations().periods(),
            () -> periods(counts, firstS, crowding));
    List<Source> sources = parts.sources();
    if (sources.stream().noneMatch(Source::fitted)) {
      String source = all.isEmpty() ? "" : all.get(0).video() + ": ";
      throw new BadInputException(
          ("%stoo little data to fit any part of movement: it takes a bus, %s landings, %s"
                  + " eliminations, or half an hour on the ground with a position every second")
              .formatted(source, MovementFit.MIN_ROUNDS, MIN_FALLS));
    }
    return new MeasuredMovement(
        settings.widthM(),
        flight,
        sites,
        walking,
        new Attrition(crowding, periods),
        Optional.empty(),
        sources,
        parts.isFitted("landing") ? 0 : base.landM2(),
        eliminationsUntilS(counts, periods),
        base.storm());
  }

  /** The end of the longest match, or the base's end if the last period is the base's. */
  private int eliminationsUntilS(List<SurvivorCounts> counts, List<Attrition.Period> periods) {
    return parts.isFitted("eliminations.periods")
            && periods.get(periods.size() - 1).fromS() < endS(counts)
        ? endS(counts)
        : base.eliminationsUntilS();
  }

  private static int endS(List<SurvivorCounts> counts) {
    return counts.stream().mapToInt(count -> count.left().size()).max().orElseThrow();
  }

  static WholeMatchContext whole(Round round) {
    return round.whole().orElseThrow();
  }

  private Fitted<LandingSites> sites() {
    List<LandingFit.Landing> landings = new ArrayList<>();
    double lateS = 0;
    for (Round round : all) {
      ObservedDescent descent = whole(round).descent().orElse(null);
      if (descent != null
          && (descent.landing().isExact() || whole(round).spacingS() <= MAX_BRACKET_S)) {
        landings.add(new LandingFit.Landing(descent.xM(), descent.yM(), round.groupSize() <= 1));
        lateS = Math.max(lateS, descent.landing().isExact() ? 0 : whole(round).spacingS());
      }
    }
    MovementFit.need(landings.size(), MovementFit.MIN_ROUNDS, "landings whose place shows");
    String from = Words.count(landings.size(), "landing") + ofTeams;
    if (lateS > 1) {
      from += ", each at the first position on the ground, of one in " + Numbers.text(lateS) + " s";
    }
    return new Fitted<>(LandingFit.of(landings, settings.widthM()), from);
  }

  private Fitted<Walking> walking(LandingSites sites) {
    List<Round> dense = used.stream().filter(round -> whole(round).hasEverySecond()).toList();
    if (dense.isEmpty()) {
      throw new TooLittleData(NEEDS_EVERY_SECOND);
    }
    long seconds = dense.stream().mapToLong(round -> round.samples().size()).sum();
    int taken = (int) Math.ceil(dense.size() * Math.min(1, MAX_WALKING_S / seconds));
    List<Bout> bouts =
        IntStream.range(0, taken)
            .mapToObj(i -> dense.get((int) ((long) i * dense.size() / taken)))
            .flatMap(round -> LandedRound.ofWhole(round, settings).stream())
            .flatMap(round -> Bout.of(round, settings.maxWalkMPerS()).stream())
            .toList();
    return new Fitted<>(
        WalkingFit.fit(bouts, sites, settings.metresPerPx()),
        Words.count(WalkingFit.seconds(bouts), "second") + " on the ground" + ofTeams);
  }

  /** When a tenth of the players are down, or one in fifty is gone: sparse landings show late. */
  private int firstEliminationsS(List<SurvivorCounts> counts) {
    CensoredSample landings = new CensoredSample();
    used.forEach(round -> LandedRound.firstGroundS(round).ifPresent(landings::add));
    int landedS = landings.size() == 0 ? 0 : (int) landings.quantile(0.1);
    return IntStream.range(0, landedS)
        .filter(second -> leftAt(counts, second) <= (1 - FIRST_SHARE) * leftAt(counts, 0))
        .findFirst()
        .orElse(landedS);
  }

  private static int leftAt(List<SurvivorCounts> counts, int second) {
    return counts.stream()
        .mapToInt(count -> count.left().get(Math.min(second, count.left().size() - 1)))
        .sum();
  }

  // Within a few matches, the time and the players left go together and cannot be told apart.
  private Fitted<Double> crowding(List<SurvivorCounts> counts, int firstS) {
    MovementFit.need(counts.size(), MovementFit.MIN_ROUNDS, "matches");
    Attrition fitted = AttritionFit.fit(counts, firstS);
    MovementFit.need(fitted.periods().size(), 1, "period with eliminations");
    return new Fitted<>(fitted.crowding(), counts.size() + " matches" + ofTeams);
  }

  private Fitted<List<Attrition.Period>> periods(
      List<SurvivorCounts> counts, int firstS, double crowding) {
    long falls =
        used.stream()
            .map(round -> whole(round).playersLeft())
            .filter(left -> !left.isEmpty())
            .mapToLong(left -> left.get(0) - left.get(left.size() - 1))
            .sum();
    MovementFit.need(falls, MIN_FALLS, "eliminations");
    List<Attrition.Period> periods =
        new ArrayList<>(AttritionFit.periods(counts, firstS, crowding));
    MovementFit.need(periods.size(), 1, "period with eliminations");
    String from =
        Words.count(falls, "elimination")
            + " in "
            + Words.count(counts.size(), "match")
            + (ofTeams.isEmpty() ? "" : " of teams");
    int endS = endS(counts);
    List<Attrition.Period> later =
        base.eliminations().periods().stream().filter(period -> period.fromS() >= endS).toList();
    if (counts.stream().noneMatch(WholeMatchFit::ends) && !later.isEmpty()) {
      periods.addAll(later);
      from += "; those from " + later.get(0).fromS() + " s on are kept from " + parts.baseName();
    }
    return new Fitted<>(periods, from);
  }

  private static boolean ends(SurvivorCounts count) {
    return count.left().get(count.left().size() - 1) <= ENDED_SHARE * count.left().get(0);
  }
}
