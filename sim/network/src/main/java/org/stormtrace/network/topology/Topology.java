package org.stormtrace.network.topology;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.Network.Link;

/**
 * Routers and links before a server is placed: connected, with unique names and no parallel links.
 *
 * @param leftOut the names of the routers outside the component that is used
 * @param namesById the routers of a drawing, which settings may still call by their ids
 */
public record Topology(
    String name,
    List<Site> sites,
    List<Duplex> duplexes,
    List<HostRates> hostRates,
    List<String> leftOut,
    Map<String, String> namesById,
    List<String> warnings) {
  /** A router without its route. Unknown coordinates are NaN. */
  public record Site(String name, boolean edge, double latitude, double longitude) {
    public Site(String name, boolean edge) {
      this(name, edge, Double.NaN, Double.NaN);
    }
  }

  /**
   * One direction of a link.
   *
   * @param metric in millionths, or {@link #NO_METRIC}
   * @param exists false against a one-way link, whose values this direction then repeats
   */
  public record Direction(Link link, long metric, boolean exists) {
    public static final long NO_METRIC = -1;

    Direction reversed() {
      return new Direction(link.reversed(), metric, exists);
    }
  }

  /** Both directions between two routers, starting with that from the earlier router. */
  public record Duplex(Direction forth, Direction back) {
    public static Duplex of(Link link) {
      Direction forth = new Direction(link, Direction.NO_METRIC, true);
      return new Duplex(forth, forth.reversed());
    }

    public Stream<Direction> directions() {
      return Stream.of(forth, back);
    }

    public boolean isSymmetric() {
      return forth.reversed().equals(back);
    }
  }

  /** As in {@link Network#links}. */
  public List<Link> links() {
    return duplexes.stream()
        .flatMap(
            both ->
                both.forth().link().reversed().equals(both.back().link())
                    ? Stream.of(both.forth())
                    : both.directions())
        .map(Direction::link)
        .toList();
  }

  public Stream<Direction> directions() {
    return duplexes.stream().flatMap(Duplex::directions);
  }

  public boolean hasMetrics() {
    return directions().allMatch(direction -> direction.metric() != Direction.NO_METRIC);
  }

  public List<String> names() {
    return sites.stream().map(Site::name).toList();
  }

  /** Those of the sites, and then those that were left out. */
  public List<String> allNames() {
    return Stream.concat(names().stream(), leftOut.stream()).toList();
  }

  public String sha256() {
    StringBuilder text = new StringBuilder();
    for (Site site : sites) {
      // The length keeps a name from passing for the fields after it.
      text.append("router " + site.name().length() + " " + site.name() + " " + site.edge());
      text.append(
          " " + Numbers.text(site.latitude()) + " " + Numbers.text(site.longitude()) + "\n");
    }
    for (Duplex both : duplexes) {
      Link link = both.forth().link();
      long backUs = both.back().link().delayUs();
      text.append("link " + link.a() + " " + link.b() + " " + link.delayUs());
      text.append(backUs == link.delayUs() ? "\n" : " " + backUs + "\n");
    }
    return Sha256.of(text.toString().getBytes(StandardCharsets.UTF_8));
  }
}
