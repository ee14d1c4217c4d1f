package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.Targets;
import org.stormtrace.world.tactics.Intent;
import org.stormtrace.world.tactics.StormSense;
import org.stormtrace.world.tactics.Tactics;

/**
 * The fitted walker. It loots, travels and stands in bouts of fitted lengths, does what its {@link
 * Tactics} ask in the same gaits, and drops everything to run from the storm.
 */
final class BoutWalker implements Behaviour.Run {
  private enum Activity {
    LOOT,
    TRAVEL,
    STAND,
    FLEE,
    CHASE
  }

  private final Walking model;
  private final List<Site> towns;
  private final IntFunction<FightModel.Phase> phaseAt;
  private final UniformRandomProvider random;
  private final Tactics tactics;
  private final StormSense storm;
  private final Course course;
  private final Stride stride;
  private Walking.Stage stage;
  private Walking.Habits habits;
  private Walking.Gait gait;
  private Spot post;
  private Activity activity = Activity.LOOT;
  private int secondsLeft = -1;
  private double lootPace = 1;
  // Fitted bouts include real players' runs, so our forced ones come out of later travel.
  private int travelAheadS;

  BoutWalker(BoutBehaviour behaviour, Surroundings landed, Seeds seeds) {
    this.model = behaviour.walking();
    this.towns = behaviour.towns();
    this.phaseAt = behaviour.phaseAt();
    this.random = seeds.child("bouts").random();
    this.tactics = new Tactics(behaviour.temper(), seeds);
    this.storm = new StormSense(model.runMPerS(), seeds);
    Targets targets =
        new Targets(
            landed.terrain(),
            behaviour.settings().nearbyM(),
            behaviour.settings().drawDepthShare(random),
            seeds.child("targets").random());
    this.course = new Course(model.runMPerS(), targets, random);
    this.stride = new Stride(model, landed.terrain(), random, course::detour);
    this.stage = model.at(0);
    this.gait = stage.travel().longBouts();
    this.habits = stage.town();
    this.post = landed.here();
  }

  @Override
  public Spot next(Surroundings now) {
    Intent intent = tactics.next(now);
    if (storm.mustRun(now)) {
      force(Activity.FLEE, now);
      return travel(now);
    }
    if (intent instanceof Intent.Reach reach) {
      force(Activity.CHASE, now);
      return stride.travel(now.here(), course.toward(now.here(), reach.goal()), gait);
    }
    if (intent == Intent.Local.KEEP_STILL) {
      return now.here();
    }
    chooseBout(intent == Intent.Local.STAY, now);
    secondsLeft--;
    return switch (activity) {
      case LOOT -> stride.loot(now.here(), stage, lootPace);
      case STAND -> stride.stand(now.here(), post, stage);
      case TRAVEL, FLEE, CHASE -> travel(now);
    };
  }

  private void force(Activity run, Surroundings now) {
    if (activity != run) {
      begin(run, now);
      secondsLeft = -1;
      setOff(stage.travel().longBouts());
      if (run == Activity.FLEE) {
        course.setStraight(now, 0);
      } else {
        course.release();
      }
    }
    travelAheadS++;
  }

  private void chooseBout(boolean staying, Surroundings now) {
    if (secondsLeft < 0) {
      startBout(Activity.LOOT, now);
    }
    while (secondsLeft == 0) {
      startBout(successor(), now);
    }
    if (staying && activity == Activity.TRAVEL) {
      startBout(successor(), now);
    }
  }

  private Activity successor() {
    double draw = random.nextDouble();
    return switch (activity) {
      case LOOT -> draw < habits.lootThenStandShare() ? Activity.STAND : Activity.TRAVEL;
      case STAND -> draw < habits.standThenTravelShare() ? Activity.TRAVEL : Activity.LOOT;
      case TRAVEL, FLEE, CHASE ->
          draw < habits.travelThenStandShare() ? Activity.STAND : Activity.LOOT;
    };
  }

  /** Takes up an activity, with the habits of this time and place, and gives the town there. */
  private Optional<Site> begin(Activity next, Surroundings now) {
    Optional<Site> town = LandingSites.townAt(towns, now.here().xM(), now.here().yM());
    stage = model.at(now.second());
    habits = town.isPresent() ? stage.town() : stage.field();
    activity = next;
    return town;
  }

  private void startBout(Activity next, Surroundings now) {
    Optional<Site> town = begin(next, now);
    if (next == Activity.TRAVEL) {
      startTravel(town, now);
    } else {
      int drawnS =
          Quantiles.drawSeconds(next == Activity.LOOT ? habits.lootS() : habits.standS(), random);
      FightModel.Phase phase = phaseAt.apply(now.second());
      secondsLeft = (int) Math.max(1, Math.round(drawnS / phase.haste()));
      lootPace = phase.lootPace();
      post = now.here();
    }
  }

  private void startTravel(Optional<Site> town, Surroundings now) {
    int drawnS = Quantiles.drawSeconds(habits.travelS(), random);
    int repaidS = Math.min(travelAheadS, drawnS);
    travelAheadS -= repaidS;
    secondsLeft = drawnS - repaidS;
    if (secondsLeft == 0) {
      return;
    }
    boolean isShort = secondsLeft <= Walking.SHORT_S;
    setOff(isShort ? stage.travel().shortBouts() : stage.travel().longBouts());
    double gathering = phaseAt.apply(now.second()).gathering();
    if (gathering != 0 && random.nextDouble() < Math.abs(gathering)) {
      course.heedOpponents(gathering > 0, now, secondsLeft);
    } else if (isShort && town.isPresent() && random.nextDouble() < stage.travel().dashShare()) {
      course.dash(town.get(), now, secondsLeft);
    } else {
      course.setByPopularGround(now, secondsLeft);
    }
  }

  private void setOff(Walking.Gait chosen) {
    gait = chosen;
    stride.setOff(gait);
  }

  private Spot travel(Surroundings now) {
    Eye eye = now.nextEye().orElse(null);
    boolean outsideEye = eye != null && storm.outsideM(eye, now) > 0;
    return stride.travel(now.here(), course.onward(now, secondsLeft, outsideEye), gait);
  }
}
