package org.stormtrace.world.storm;

import java.util.List;
import java.util.Optional;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Eye;
import sim.engine.SimState;
import sim.engine.Steppable;

/**
 * The agent that announces each eye on time, and moves the storm's edge. While an eye shrinks, the
 * edge's centre and radius go at a steady pace from the eye before to this one. The first starts
 * from the circle through the map's corners.
 */
public final class Storm implements Steppable {
  private final List<Eye> eyes;
  private int announced;
  private int second;
  private Circle shrinksFrom;
  private Optional<Eye> nextEye = Optional.empty();
  private Optional<Circle> edge = Optional.empty();

  public Storm(List<Eye> eyes, double mapWidthM) {
    this.eyes = eyes;
    this.shrinksFrom = Circle.aroundMap(mapWidthM);
  }

  @Override
  public void step(SimState state) {
    second = (int) state.schedule.getTime();
    while (announced < eyes.size() && eyes.get(announced).announcedS() <= second) {
      shrinksFrom = nextEye.map(Eye::circle).orElse(shrinksFrom);
      nextEye = Optional.of(eyes.get(announced++));
    }
    edge = nextEye.map(this::edgeToward);
  }

  private Circle edgeToward(Eye eye) {
    if (second >= eye.shrinkEndS()) {
      return eye.circle();
    }
    if (second <= eye.shrinkStartS()) {
      return shrinksFrom;
    }
    double share = (double) (second - eye.shrinkStartS()) / (eye.shrinkEndS() - eye.shrinkStartS());
    return new Circle(
        shrinksFrom.xM() + share * (eye.xM() - shrinksFrom.xM()),
        shrinksFrom.yM() + share * (eye.yM() - shrinksFrom.yM()),
        shrinksFrom.radiusM() + share * (eye.radiusM() - shrinksFrom.radiusM()));
  }

  /** All of the match's eyes, announced or not. */
  public List<Eye> eyes() {
    return eyes;
  }

  public Optional<Eye> nextEye() {
    return nextEye;
  }

  public Optional<Circle> edge() {
    return edge;
  }

  // MASON's inspectors show every getter.

  /** That of the announced eye, or 0 before the first. */
  public int getEyeNumber() {
    return announced;
  }

  public String getPhase() {
    if (nextEye.isEmpty()) {
      return "forming";
    }
    Eye eye = nextEye.get();
    return second < eye.shrinkStartS()
        ? "waiting"
        : second < eye.shrinkEndS() ? "shrinking" : "closed";
  }

  /** Not a number before the first eye. */
  public double getEdgeRadiusM() {
    return edge.map(Circle::radiusM).orElse(Double.NaN);
  }
}
