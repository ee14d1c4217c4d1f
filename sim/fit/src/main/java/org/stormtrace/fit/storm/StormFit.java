package org.stormtrace.fit.storm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.world.Circle;
import org.stormtrace.world.measured.Source;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.storm.StormSettings.Stage;

/**
 * A storm that was fitted to whole matches. Each eye has the median times and diameter of the
 * matches that saw it close.
 *
 * @param seenEyes how many of the eyes the matches show. The others are the base's smaller eyes.
 * @param isEstimate whether the eyes rest on the players' positions alone
 */
public record StormFit(
    StormSettings storm, int seenEyes, boolean isEstimate, List<Source> sources) {
  /** An eye of the base follows the last that was seen only if it is at most this share of it. */
  private static final double SMALLER_SHARE = 0.7;

  /**
   * An eye lies within the one before unless its centre moves farther than that allows, by this
   * share of the outer radius.
   */
  private static final double LOOSE_SHARE = 0.05;

  /** The greater allowance for an estimate's centres. */
  private static final double ESTIMATE_LOOSE_SHARE = 0.5;

  /** Empty if the matches are too short to show an eye. */
  public static Optional<StormFit> of(
      List<ObservedMatch> matches, double widthM, StormSettings base, String baseName) {
    List<List<Shrink>> seen =
        matches.stream()
            .map(match -> EdgeCourse.shrinksOf(match.events().edges()))
            .filter(shrinks -> !shrinks.isEmpty())
            .toList();
    boolean isEstimate = seen.isEmpty();
    int baseAnnouncedS = base.jumpS() + base.formingS();
    List<List<Shrink>> shrinks = isEstimate ? CrowdCourse.shrinksOf(matches, baseAnnouncedS) : seen;
    List<Shrink> firsts = ofEye(shrinks, 0);
    if (firsts.isEmpty()) {
      return Optional.empty();
    }
    double toldS =
        Quantile.INTERPOLATED.median(
            matches.stream()
                .mapToDouble(match -> match.events().announcedS())
                .filter(Double::isFinite));
    int announcedS =
        (int)
            Math.round(
                Math.max(
                    0,
                    Math.min(
                        median(firsts, Shrink::startS),
                        Double.isNaN(toldS) ? baseAnnouncedS : toldS)));
    List<Stage> eyes =
        eyes(shrinks, announcedS, widthM, isEstimate ? ESTIMATE_LOOSE_SHARE : LOOSE_SHARE);
    int seenEyes = eyes.size();

    String matchCount = Words.count(shrinks.size(), "match");
    String key = "storm.eyes.0 to " + (seenEyes - 1);
    List<Source> sources = new ArrayList<>();
    sources.add(
        isEstimate
            ? Source.estimated(
                key,
                "the circle that holds most players in "
                    + matchCount
                    + ", since no circles show an eye closing")
            : Source.fitted(key, "the circles of " + matchCount));
    sources.add(
        Double.isNaN(toldS)
            ? Source.kept(
                "storm.forming_s",
                baseName + ": only telemetry shows when the first eye is announced")
            : Source.fitted("storm.forming_s", "the circles of " + matchCount));
    double lastShare = eyes.get(seenEyes - 1).diameterShare();
    base.eyes().stream()
        .filter(eye -> lastShare > 0 && eye.diameterShare() <= SMALLER_SHARE * lastShare)
        .forEach(eyes::add);
    if (eyes.size() > seenEyes) {
      sources.add(
          Source.kept("storm.eyes from " + seenEyes + " on", baseName + ": no match shows them"));
    }
    int jumpS = Math.min(base.jumpS(), announcedS);
    double overhang =
        firsts.stream()
            .mapToDouble(first -> overhangShare(first.to(), widthM))
            .reduce(base.maxOverhangShare(), Math::max);
    return Optional.of(
        new StormFit(
            new StormSettings(
                jumpS, announcedS - jumpS, Math.min(0.5, Numbers.round(overhang, 2)), eyes),
            seenEyes,
            isEstimate,
            sources));
  }

  private static List<Stage> eyes(
      List<List<Shrink>> shrinks, int announcedS, double widthM, double looseShare) {
    List<Stage> eyes = new ArrayList<>();
    long closedS = announcedS;
    double share = 1;
    for (int eye = 0; eye < StormSettings.MAX_EYES / 2 && !ofEye(shrinks, eye).isEmpty(); eye++) {
      List<Shrink> seen = ofEye(shrinks, eye);
      long startS = Math.max(closedS, Math.round(median(seen, Shrink::startS)));
      long shrinkS = Math.round(median(seen, shrink -> shrink.endS() - shrink.startS()));
      share =
          Math.min(
              share, Numbers.round(2 * median(seen, shrink -> shrink.to().radiusM()) / widthM, 4));
      eyes.add(
          new Stage(
              (int) (startS - closedS),
              (int) shrinkS,
              share,
              Optional.empty(),
              eye == 0 ? Optional.empty() : maxMoveShare(seen, widthM, looseShare)));
      closedS = startS + shrinkS;
    }
    return eyes;
  }

  private static Optional<Double> maxMoveShare(
      List<Shrink> seen, double widthM, double looseShare) {
    if (median(
            seen,
            shrink ->
                shrink.moveM() + shrink.to().radiusM() - (1 + looseShare) * shrink.from().radiusM())
        <= 0) {
      return Optional.empty();
    }
    // Of points that are uniform in a circle, half lie within its radius over the root of 2.
    return Optional.of(
        Math.min(1, Numbers.round(Math.sqrt(2) * median(seen, Shrink::moveM) / widthM, 4)));
  }

  /** The share of an eye's diameter that lies beyond the nearest edge of the map. */
  private static double overhangShare(Circle eye, double widthM) {
    double insideM =
        widthM / 2 - Math.max(Math.abs(eye.xM() - widthM / 2), Math.abs(eye.yM() - widthM / 2));
    return eye.radiusM() == 0 ? 0 : (eye.radiusM() - insideM) / (2 * eye.radiusM());
  }

  private static List<Shrink> ofEye(List<List<Shrink>> shrinks, int eye) {
    return shrinks.stream()
        .filter(match -> match.size() > eye)
        .map(match -> match.get(eye))
        .toList();
  }

  private static double median(List<Shrink> shrinks, ToDoubleFunction<Shrink> figure) {
    return Quantile.INTERPOLATED.median(shrinks.stream().mapToDouble(figure));
  }
}
