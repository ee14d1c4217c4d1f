package org.stormtrace.network.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.formats.Position.Keys;
import org.stormtrace.network.formats.TopologyNormaliser.Joined;
import org.stormtrace.network.topology.Topology.Site;

/**
 * Judges whether a file's coordinates are degrees on Earth or points on a plane.
 *
 * <p>Coordinates are planar if some are out of range for degrees, if most stated lengths are under
 * half of their great circles, or if they look like a grid or a layout of NetworkX. Planar
 * coordinates never give a delay.
 */
final class Coordinates {
  /** What rounding both ends to hundredths of a degree can do to a distance. */
  private static final double ROUNDING_KM = 2;

  /** Fewer routers may well be all at whole degrees, as in an example that was typed. */
  private static final int FEWEST_ON_A_GRID = 5;

  /** A link's stated length, beside the great circle if its ends' coordinates were degrees. */
  private record Span(double distKm, double circleKm, int line) {
    boolean isTheCircle() {
      // Tools differ in the Earth's radius.
      return Math.abs(distKm - circleKm) <= 0.005 * circleKm + ROUNDING_KM;
    }

    boolean isFarTooShort() {
      return distKm < 0.5 * circleKm - ROUNDING_KM;
    }

    /** Miles fall short of the circle, and metres exceed any detour that fibre takes. */
    boolean hintsAtAnotherUnit() {
      return distKm < 0.9 * circleKm - ROUNDING_KM || distKm > 5 * circleKm + 50;
    }

    String described() {
      return "the link on line %s has a dist of %s km, and in degrees its ends are %s km apart"
          .formatted(line, Numbers.text(distKm), Math.round(circleKm));
    }
  }

  private final TopologyBuilder draft;
  private final List<Position> known;
  private final List<Span> spans = new ArrayList<>();
  private final Optional<String> whyPlanar;

  Coordinates(TopologyBuilder draft, List<Joined> links) {
    this.draft = draft;
    this.known = draft.positions.stream().filter(Position::isKnown).toList();
    for (Joined link : links) {
      if (link.edge().lengthKm().isPresent() && hasBothEnds(link)) {
        double distKm = link.edge().lengthKm().getAsDouble();
        spans.add(new Span(distKm, circleM(link) / 1000, link.edge().line()));
      }
    }
    this.whyPlanar = outsideDegrees(links).or(this::tooFarApart).or(this::drawn);
  }

  /** A router with its place on Earth, if that is known. */
  Site site(int place, String name) {
    Position position = draft.positions.get(place);
    return whyPlanar.isPresent()
        ? new Site(name, true)
        : new Site(name, true, position.latitude(), position.longitude());
  }

  /** Empty unless both ends have a place on Earth. */
  Optional<Double> greatCircleM(Joined link) {
    return whyPlanar.isEmpty() && hasBothEnds(link) ? Optional.of(circleM(link)) : Optional.empty();
  }

  /** Why {@link #greatCircleM} is empty for some link. */
  String whyNoCircle() {
    return whyPlanar.isPresent()
        ? "there is no dist, and the coordinates are planar"
        : draft.noCoordinates;
  }

  Optional<String> planarWarning() {
    return whyPlanar.map(why -> "the coordinates are taken for planar and not used, as " + why);
  }

  /** What a user should know who gets delays from these coordinates. */
  Optional<String> doubtAboutDegrees() {
    return known.stream()
        .filter(position -> position.keys() != Keys.FULL_NAMES)
        .findFirst()
        .map(
            position ->
                (position.keys() == Keys.POS
                        ? "pos is taken for longitude and latitude in degrees"
                        : "lon and lat are taken for degrees")
                    + ", so if the coordinates are planar, give each link a dist in km");
  }

  /** What a user should know who gets delays from the links' stated lengths. */
  Optional<String> doubtAboutLengths() {
    if (whyPlanar.isEmpty()) {
      return ifMost(Span::hintsAtAnotherUnit)
          .map(
              span ->
                  "check that dist is in km and the coordinates in degrees: " + span.described());
    }
    // TopoHub computes dist this way for all of SNDlib, whose coordinates are often pixels.
    return Optional.of(
            "each dist is the great circle between planar coordinates that were taken for degrees,"
                + " so these delays are not real; give the links a delay_ms or their true dist")
        .filter(doubt -> lengthsAreCircles());
  }

  private Optional<String> outsideDegrees(List<Joined> links) {
    List<Position> outside = draft.positions.stream().filter(Position::isOutsideDegrees).toList();
    if (outside.isEmpty()) {
      return Optional.empty();
    }
    Position first = outside.get(0);
    String name = first.isBeyondPoles() ? "latitude" : "longitude";
    String value = Numbers.text(first.isBeyondPoles() ? first.latitude() : first.longitude());
    boolean needed =
        spans.isEmpty() && links.stream().anyMatch(link -> link.edge().delayUs().isEmpty());
    // One stray value is more likely a slip, which must not cost all other links their delays.
    if (outside.size() == 1 && first.keys() != Keys.POS && (needed || !first.isKnown())) {
      int limit = first.isBeyondPoles() ? 90 : 360;
      throw draft.fault(
          first.line(),
          "%s: must be from -%s to %s degrees, not '%s'; if the coordinates are planar, give each link a dist in km"
              .formatted(name, limit, limit, value));
    }
    return Optional.of("%s on line %s is no %s in degrees".formatted(value, first.line(), name));
  }

  /** No link is shorter than the great circle between its ends. */
  private Optional<String> tooFarApart() {
    return ifMost(Span::isFarTooShort).map(Span::described);
  }

  private Optional<String> drawn() {
    boolean arePos = !known.isEmpty() && known.stream().allMatch(each -> each.keys() == Keys.POS);
    if (arePos && known.stream().allMatch(Position::isInUnitSquare)) {
      return Optional.of("every pos is between -1 and 1, like a layout of NetworkX");
    }
    if ((arePos || lengthsAreCircles())
        && known.size() >= FEWEST_ON_A_GRID
        && known.stream().allMatch(Position::isWhole)) {
      return Optional.of("all are whole numbers, like those of a drawing");
    }
    return Optional.of("no dist shows that pos is in degrees")
        .filter(why -> arePos && draft.posNeedsLengths && spans.isEmpty());
  }

  private boolean lengthsAreCircles() {
    return !spans.isEmpty() && spans.stream().allMatch(Span::isTheCircle);
  }

  /** The first span of a kind, if more than half are of it. */
  private Optional<Span> ifMost(Predicate<Span> kind) {
    List<Span> found = spans.stream().filter(kind).toList();
    return 2 * found.size() > spans.size() ? Optional.of(found.get(0)) : Optional.empty();
  }

  private boolean hasBothEnds(Joined link) {
    return draft.positions.get(link.a()).isKnown() && draft.positions.get(link.b()).isKnown();
  }

  private double circleM(Joined link) {
    return draft.positions.get(link.a()).greatCircleM(draft.positions.get(link.b()));
  }
}
