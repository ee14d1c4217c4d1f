package org.stormtrace.extractor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.hud.PlayersLeft;
import org.stormtrace.extractor.locate.Locator;
import org.stormtrace.extractor.locate.StillFrame;
import org.stormtrace.extractor.locate.Tracker;
import org.stormtrace.extractor.video.Video;
import org.stormtrace.mapdata.rounds.Round;

/** Reads one video or screenshot. */
final class Scanning {
  private static final int MAX_BOXES = 20;

  private final PlayersLeft counter;
  private final @Nullable Box given;
  private final List<Reading> readings = new ArrayList<>();
  private final Set<Box> boxes = new LinkedHashSet<>();
  private byte[] boxPng = {};

  private Scanning(PlayersLeft counter, @Nullable Box given) {
    this.counter = counter;
    this.given = given;
  }

  /** Throws {@link BadInputException} for a file that is neither. */
  static Scan scan(Input input, Locator locator, @Nullable Box box, DoubleConsumer progress) {
    try (PlayersLeft counter = new PlayersLeft()) {
      Scanning scanning = new Scanning(counter, box);
      return input.isImage()
          ? scanning.still(input.file(), locator)
          : scanning.video(input.file(), locator, progress);
    }
  }

  private Scan still(Path file, Locator locator) {
    try (StillFrame frame = StillFrame.read(file)) {
      checkFits(file, frame);
      locator.locate(frame, given).ifPresent(fix -> add(0, fix, frame));
      return result(1, "");
    }
  }

  private Scan video(Path file, Locator locator, DoubleConsumer progress) {
    try (Video video = Video.open(file)) {
      Tracker tracker = new Tracker(locator, given);
      int seconds = 0;
      while (video.next()) {
        if (seconds++ == 0) {
          checkFits(file, video.frame());
        }
        tracker
            .next(video.second(), video.frame())
            .ifPresent(fix -> add(video.second(), fix, video.frame()));
        progress.accept(
            video.durationS() > 0 ? Math.min(1, video.second() / video.durationS()) : 0);
      }
      return result(seconds, video.damage().orElse(""));
    }
  }

  private void checkFits(Path file, Frame frame) {
    if (given != null && !given.fits(frame.width(), frame.height())) {
      throw new BadInputException(
          file + ": --box lies outside its " + frame.width() + " x " + frame.height() + " px");
    }
  }

  private void add(int second, Fix fix, Frame frame) {
    if (boxes.isEmpty()) {
      boxPng = Pictures.box(frame, fix.box());
    }
    if (boxes.size() < MAX_BOXES && boxes.stream().noneMatch(box -> isAbout(box, fix.box()))) {
      boxes.add(fix.box());
    }
    readings.add(
        new Reading(
            second,
            fix.xPx(),
            fix.yPx(),
            fix.score(),
            counter.read(frame, fix.box()).orElse(Round.UNREAD)));
  }

  // A box shifts by a few pixels while it settles.
  private static boolean isAbout(Box a, Box b) {
    return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.size() - b.size())
        <= a.size() / 16;
  }

  private Scan result(int seconds, String damage) {
    return new Scan(seconds, damage, List.copyOf(readings), List.copyOf(boxes), boxPng);
  }
}
