package org.stormtrace.extractor.hud;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.util.List;
import java.util.Optional;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/**
 * Reads the row under Fortnite's minimap: the storm's icon and clock, a person and the players
 * left, and a skull and the kills. The row moves between versions of the game, so everything is
 * found from the person.
 */
public final class Hud {
  /** From the person to the next icon: 77 to 79 for two digits, and a digit more for 100. */
  private static final double NEAREST_ICON = 70;

  private static final double FARTHEST_ICON = 98;

  private Hud() {}

  /** Gives {@link HudReading#NONE} for a frame that has no such row. */
  public static HudReading read(ScreenImage frame, Box box) {
    return Strip.under(frame, box).map(Hud::read).orElse(HudReading.NONE);
  }

  private static HudReading read(Strip strip) {
    Patch grey = strip.grey();
    List<Icon> icons = Icon.allIn(grey);
    List<Icon> people = icons.stream().filter(Icon::isPerson).toList();
    if (people.size() != 1) {
      return HudReading.NONE;
    }
    Icon person = people.get(0);
    Optional<Icon> next =
        icons.stream()
            .filter(icon -> Math.abs(icon.y() - person.y()) <= 4)
            .filter(icon -> icon.x() >= person.x() + NEAREST_ICON)
            .filter(icon -> icon.x() <= person.x() + FARTHEST_ICON)
            .findFirst();
    return new HudReading(
        next.map(icon -> CounterField.playersLeft(grey, person, icon)).orElse(UNREAD),
        next.filter(Icon::isSkull).map(skull -> CounterField.kills(grey, skull)).orElse(UNREAD),
        PhaseIcon.read(strip, person));
  }
}
