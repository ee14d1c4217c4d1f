package org.stormtrace.world.storm;

import java.util.List;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.text.Numbers;

/** The storm's clock and the sizes of its eyes. */
public record StormSettings(
    @About("Time in which players may jump from the bus. [paper]") int jumpS,
    @About("Time from then until the first eye is announced. [paper]") int formingS,
    @About("Share of the first eye's diameter that may lie beyond an edge of the map. [paper]")
        double maxOverhangShare,
    @About(
            "Each eye is announced, waits, then shrinks to a share of the map's width. [paper; the"
                + " last two diameters are ours]")
        List<Stage> eyes) {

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

  private static final int MAX_PHASE_S = 7200;

  /** The life of one eye. */
  public record Stage(int waitS, int shrinkS, double diameterShare) {
    public Stage {
      Check.range("wait_s", waitS, 0, MAX_PHASE_S);
      Check.range("shrink_s", shrinkS, 0, MAX_PHASE_S);
      Check.range("diameter_share", diameterShare, 0, 1);
    }
  }

  public StormSettings {
    Check.range("jump_s", jumpS, 0, MAX_PHASE_S);
    Check.range("forming_s", formingS, 0, MAX_PHASE_S);
    Check.range("max_overhang_share", maxOverhangShare, 0, 0.5);
    eyes = List.copyOf(eyes);
    Check.that(!eyes.isEmpty() && eyes.size() <= 100, "eyes", "must list from 1 to 100 eyes");
    for (int i = 1; i < eyes.size(); i++) {
      double before = eyes.get(i - 1).diameterShare();
      Check.that(
          eyes.get(i).diameterShare() <= before,
          "eyes." + i + ".diameter_share",
          "an eye cannot be larger than the one before it (" + Numbers.text(before) + ")");
    }
  }

  /** When the last eye has finished shrinking. */
  public int closedS() {
    return jumpS + formingS + eyes.stream().mapToInt(eye -> eye.waitS() + eye.shrinkS()).sum();
  }
}
