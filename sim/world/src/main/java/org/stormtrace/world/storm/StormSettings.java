package org.stormtrace.world.storm;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Numbers;

/** The storm's clock and the sizes of its eyes. */
public record StormSettings(
    @About("Time in which players may jump from the bus. [paper]") int jumpS,
    @About("Time from then until the first eye is announced. [paper]") int formingS,
    @About("Share of the first eye's diameter that may lie beyond an edge of the map. [paper]")
        double maxOverhangShare,
    @About(
            "Each eye is announced, waits, then shrinks to a share of the map's width. [paper; the"
                + " last two diameters are ours] Under the rule 'fights', a second outside the edge"
                + " costs damage_per_s of 100 health; an eye that leaves it out takes 1, 1, 2, 5, 8"
                + " or, from the sixth, 10. [players' guides to later seasons] An eye lies within"
                + " the one before, unless max_move_share says how far its centre may move, as a"
                + " share of the map's width. [ours]")
        List<Stage> eyes) {

  private static final List<Double> USUAL_DAMAGE_PER_S = List.of(1.0, 1.0, 2.0, 5.0, 8.0, 10.0);

  public static final StormSettings PAPER =
      new StormSettings(
          30,
          60,
          0.15,
          List.of(
              new Stage(200, 180, 0.65),
              new Stage(150, 90, 0.32),
              new Stage(120, 90, 0.169),
              new Stage(120, 60, 0.079),
              new Stage(90, 40, 0.04),
              new Stage(90, 30, 0.02),
              new Stage(60, 25, 0.01),
              new Stage(60, 25, 0)));

  public static final int MAX_EYES = 100;
  private static final int MAX_PHASE_S = 7200;

  /**
   * The life of one eye.
   *
   * @param damagePerS where it is left out, the settings fill in the usual one for the eye's number
   * @param maxMoveShare the greatest distance from the centre of the eye before, as a share of the
   *     map's width. Without it, the eye lies within the one before.
   */
  public record Stage(
      int waitS,
      int shrinkS,
      double diameterShare,
      Optional<Double> damagePerS,
      Optional<Double> maxMoveShare) {
    public Stage {
      Check.range("wait_s", waitS, 0, MAX_PHASE_S);
      Check.range("shrink_s", shrinkS, 0, MAX_PHASE_S);
      Check.range("diameter_share", diameterShare, 0, 1);
      Check.range("damage_per_s", damagePerS.orElse(0.0), 0, 100);
      Check.range("max_move_share", maxMoveShare.orElse(0.0), 0, 1);
    }

    public Stage(int waitS, int shrinkS, double diameterShare) {
      this(waitS, shrinkS, diameterShare, Optional.empty(), Optional.empty());
    }

    public Stage withDamagePerS(double damage) {
      return new Stage(waitS, shrinkS, diameterShare, Optional.of(damage), maxMoveShare);
    }

    private Stage orUsualDamage(int index) {
      return withDamagePerS(damagePerS.orElse(usualDamagePerS(index)));
    }
  }

  public StormSettings {
    Check.range("jump_s", jumpS, 0, MAX_PHASE_S);
    Check.range("forming_s", formingS, 0, MAX_PHASE_S);
    Check.range("max_overhang_share", maxOverhangShare, 0, 0.5);
    List<Stage> given = eyes;
    eyes = IntStream.range(0, given.size()).mapToObj(i -> given.get(i).orUsualDamage(i)).toList();
    Check.size("eyes", eyes, MAX_EYES, "eyes");
    for (int i = 1; i < eyes.size(); i++) {
      double before = eyes.get(i - 1).diameterShare();
      Check.that(
          eyes.get(i).diameterShare() <= before,
          "eyes." + i + ".diameter_share",
          "an eye cannot be larger than the one before it (" + Numbers.text(before) + ")");
    }
  }

  private static double usualDamagePerS(int eye) {
    return USUAL_DAMAGE_PER_S.get(Math.min(eye, USUAL_DAMAGE_PER_S.size() - 1));
  }

  /** The numbers of the eyes whose damage is not the usual one. */
  public IntStream eyesWithOwnDamage() {
    return IntStream.range(0, eyes.size())
        .filter(eye -> eyes.get(eye).damagePerS().orElseThrow() != usualDamagePerS(eye));
  }

  /** The same storm without damage. */
  public StormSettings harmless() {
    return withEyes(eyes.stream().map(eye -> eye.withDamagePerS(0)).toList());
  }

  public StormSettings withEyes(List<Stage> others) {
    return new StormSettings(jumpS, formingS, maxOverhangShare, others);
  }

  /** When the last eye has finished shrinking. */
  public int closedS() {
    return jumpS + formingS + eyes.stream().mapToInt(eye -> eye.waitS() + eye.shrinkS()).sum();
  }
}
