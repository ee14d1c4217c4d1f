package org.stormtrace.extractor.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.hud.PlayersLeft;
import org.stormtrace.extractor.image.Frame;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.extractor.locate.Locator;
import org.stormtrace.extractor.locate.PlayerPosition;
import org.stormtrace.extractor.locate.Tracker;
import org.stormtrace.extractor.video.Video;
import org.stormtrace.mapdata.rounds.Round;

/** Reads one video or screenshot. */
public final class FileScanner {
  private static final int MAX_BOXES = 20;

  private final PlayersLeft counter;
  private final @Nullable Box given;
  private final List<Reading> readings = new ArrayList<>();
  private final Set<Box> boxes = new LinkedHashSet<>();
  private byte[] boxPng = {};

  private FileScanner(PlayersLeft counter, @Nullable Box given) {
    this.counter = counter;
    this.given = given;
  }

  /** Throws {@link BadInputException} for a file that is neither. */
  public static Scan scan(
      InputFile input, Locator locator, @Nullable Box box, DoubleConsumer progress) {
    try (PlayersLeft counter = new PlayersLeft()) {
      FileScanner scanner = new FileScanner(counter, box);
      return input.isImage()
          ? scanner.still(input.file(), locator)
          : scanner.video(input.file(), locator, progress);
    }
  }

  private Scan still(Path file, Locator locator) {
    try (StillFrame frame = StillFrame.read(file)) {
      checkFits(file, frame);
      locator.locate(frame, given).ifPresent(position -> add(0, position, frame));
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
            .ifPresent(position -> add(video.second(), position, video.frame()));
        progress.accept(
            video.durationS() > 0 ? Math.min(1, video.second() / video.durationS()) : 0);
      }
      return result(seconds, video.damage().orElse(""));
    }
  }

  private void checkFits(Path file, Frame frame) {
    if (given != null && !given.fits(frame.width(), frame.height())) {
      throw new Refusal(
          file + ": the box lies outside its " + frame.width() + " x " + frame.height() + " px",
          "change %s",
          Choice.BOX);
    }
  }

  private void add(int second, PlayerPosition position, Frame frame) {
    if (boxes.isEmpty()) {
      boxPng = CheckPictures.box(frame, position.box());
    }
    if (boxes.size() < MAX_BOXES
        && boxes.stream().noneMatch(box -> isNearlySame(box, position.box()))) {
      boxes.add(position.box());
    }
    readings.add(
        new Reading(
            second,
            position.xPx(),
            position.yPx(),
            position.score(),
            counter.read(frame, position.box()).orElse(Round.UNREAD)));
  }

  // A box shifts by a few pixels while it settles.
  private static boolean isNearlySame(Box a, Box b) {
    return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.size() - b.size())
        <= a.size() / 16;
  }

  private Scan result(int seconds, String damage) {
    return new Scan(seconds, damage, List.copyOf(readings), List.copyOf(boxes), boxPng);
  }
}
