package org.stormtrace.mapdata.positions;

import java.time.LocalDate;
import java.util.Locale;

/**
 * A map that telemetry names. The widths are those of the PUBG API's page "Telemetry Objects". It
 * lacks Rondo, whose width is that which the API's users give.
 *
 * @param widthM NaN for a map that is not known here
 */
public record PubgMap(String name, double widthM) {
  /** Vikendi was rebuilt larger, and kept its name. */
  private static final LocalDate VIKENDI_REBORN = LocalDate.of(2022, 12, 6);

  static PubgMap named(String mapName, LocalDate played) {
    return switch (mapName.toLowerCase(Locale.ROOT)) {
      case "erangel_main", "baltic_main" -> new PubgMap("Erangel", 8160);
      case "desert_main" -> new PubgMap("Miramar", 8160);
      case "tiger_main" -> new PubgMap("Taego", 8160);
      case "kiki_main" -> new PubgMap("Deston", 8160);
      case "neon_main" -> new PubgMap("Rondo", 8160);
      case "dihorotok_main" ->
          played.isBefore(VIKENDI_REBORN)
              ? new PubgMap("Vikendi", 6120)
              : new PubgMap("Vikendi Reborn", 8160);
      case "savage_main" -> new PubgMap("Sanhok", 4080);
      case "chimera_main" -> new PubgMap("Paramo", 3060);
      case "summerland_main" -> new PubgMap("Karakin", 2040);
      case "range_main" -> new PubgMap("Camp Jackal", 2040);
      case "heaven_main" -> new PubgMap("Haven", 1020);
      default -> new PubgMap(mapName, Double.NaN);
    };
  }
}
