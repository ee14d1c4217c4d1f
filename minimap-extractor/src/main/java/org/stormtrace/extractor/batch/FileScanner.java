package org.stormtrace.extractor.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.extractor.hud.Hud;
import org.stormtrace.extractor.hud.HudReading;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.extractor.locate.Locator;
import org.stormtrace.extractor.locate.MinimapSearch;
import org.stormtrace.extractor.locate.PlayerPosition;
import org.stormtrace.extractor.locate.Tracker;
import org.stormtrace.extractor.video.Video;

/** Reads one video or screenshot. */
public final class FileScanner {
  private static final int MAX_BOXES = 20;

  private final Path file;
  private final Locator locator;
  private final @Nullable Box given;
  private final DoubleConsumer progress;
  private final List<PlacedSecond> readings = new ArrayList<>();
  private final Set<Box> boxes = new LinkedHashSet<>();
  private byte[] boxPng = {};
  private double spanPx;
  private double shareDone;

  private FileScanner(Path file, Locator locator, @Nullable Box given, DoubleConsumer progress) {
    this.file = file;
    this.locator = locator;
    this.given = given;
    this.progress = progress;
  }

  /** Throws {@link org.stormtrace.base.BadInputException} for any other kind of file. */
  public static Scan scan(
      InputFile input, Locator locator, @Nullable Box box, DoubleConsumer progress) {
    FileScanner scanner = new FileScanner(input.file(), locator, box, progress);
    return input.isImage() ? scanner.still() : scanner.video();
  }

  private Scan still() {
    try (StillFrame frame = StillFrame.read(file)) {
      checkFits(frame);
      MinimapSearch survey = new MinimapSearch(locator, given, 0);
      locator.locate(frame, given).ifPresent(position -> add(0, position, frame));
      if (readings.isEmpty() && survey.explain(frame)) {
        showLikeliestBox(survey, frame);
      }
      return result(1, "", survey);
    }
  }

  /**
   * Tracks at the usual span while a {@link MinimapSearch} tries other spans. If the search finds
   * the span, the video is read again from its start, so that no seconds are lost.
   */
  private Scan video() {
    MinimapSearch survey;
    OptionalDouble foundPx;
    try (Video video = Video.open(file)) {
      survey = new MinimapSearch(locator, given, video.durationS());
      Tracker tracker = new Tracker(locator, given);
      do {
        if (!track(video, tracker)) {
          return result(video, survey);
        }
        if (readings.isEmpty() || !tracker.knowsSpan()) {
          survey(survey, video.second(), video.frame());
        }
        foundPx = survey.spanPx();
      } while (foundPx.isEmpty());
    }
    readings.clear();
    boxes.clear();
    try (Video video = Video.open(file)) {
      Tracker tracker = new Tracker(locator, given, foundPx.getAsDouble());
      while (track(video, tracker)) {}
      return result(video, survey);
    }
  }

  /** Reads the next second; false at the video's end. */
  private boolean track(Video video, Tracker tracker) {
    if (!video.next()) {
      return false;
    }
    ScreenImage frame = video.frame();
    if (video.samples() == 1) {
      checkFits(frame);
    }
    tracker.next(video.second(), frame).ifPresent(position -> add(video.second(), position, frame));
    if (video.durationS() > 0) {
      shareDone = Math.max(shareDone, Math.min(1, video.second() / video.durationS()));
    }
    progress.accept(shareDone);
    return true;
  }

  private void survey(MinimapSearch survey, int second, ScreenImage frame) {
    if (survey.look(second, frame) && readings.isEmpty()) {
      showLikeliestBox(survey, frame);
    }
  }

  private void showLikeliestBox(MinimapSearch survey, ScreenImage frame) {
    boxPng = CheckPictures.box(frame, survey.likeliestBox().orElseThrow());
  }

  private void checkFits(ScreenImage frame) {
    if (given != null && !given.fits(frame.width(), frame.height())) {
      throw new Refusal(
          file + ": the box lies outside its " + frame.width() + " x " + frame.height() + " px",
          "change %s",
          Choice.BOX);
    }
  }

  private void add(int second, PlayerPosition position, ScreenImage frame) {
    if (boxes.isEmpty()) {
      boxPng = CheckPictures.box(frame, position.box());
    }
    if (boxes.size() < MAX_BOXES
        && boxes.stream().noneMatch(box -> isNearlySame(box, position.box()))) {
      boxes.add(position.box());
    }
    spanPx = position.spanPx();
    HudReading hud = Hud.read(frame, position.box());
    readings.add(new PlacedSecond(second, position.xPx(), position.yPx(), position.score(), hud));
  }

  // A box shifts by a few pixels while it settles.
  private static boolean isNearlySame(Box a, Box b) {
    return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.size() - b.size())
        <= a.size() / 16;
  }

  private Scan result(Video video, MinimapSearch survey) {
    return result(video.samples(), video.damage().orElse(""), survey);
  }

  private Scan result(int seconds, String damage, MinimapSearch survey) {
    return new Scan(
        seconds,
        damage,
        readings.isEmpty() ? 0 : spanPx,
        readings.isEmpty() ? survey.failure() : null,
        List.copyOf(readings),
        List.copyOf(boxes),
        boxPng);
  }
}
