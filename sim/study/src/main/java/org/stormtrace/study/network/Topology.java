package org.stormtrace.study.network;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.network.Network.Link;

/**
 * Routers and links before a server is placed: connected, with unique names and no parallel links.
 *
 * @param metrics the routing metric of each link, in millionths; empty unless all have one
 * @param leftOut the names of the routers outside the component that is used
 * @param namesById the routers of a drawing, which settings may still call by their ids
 */
public record Topology(
    String name,
    List<Site> sites,
    List<Link> links,
    List<Long> metrics,
    List<String> leftOut,
    Map<String, String> namesById,
    List<String> warnings) {
  /** A router without its route. Unknown coordinates are NaN. */
  public record Site(String name, boolean edge, double latitude, double longitude) {
    public Site(String name, boolean edge) {
      this(name, edge, Double.NaN, Double.NaN);
    }
  }

  List<String> names() {
    return sites.stream().map(Site::name).toList();
  }

  /** Those of the sites, and then those that were left out. */
  List<String> allNames() {
    return Stream.concat(names().stream(), leftOut.stream()).toList();
  }

  String sha256() {
    StringBuilder text = new StringBuilder();
    for (Site site : sites) {
      // The length keeps a name from passing for the fields after it.
      text.append("router " + site.name().length() + " " + site.name() + " " + site.edge());
      text.append(
          " " + Numbers.text(site.latitude()) + " " + Numbers.text(site.longitude()) + "\n");
    }
    for (Link link : links) {
      text.append("link " + link.a() + " " + link.b() + " " + link.delayUs() + "\n");
    }
    return Sha256.of(text.toString().getBytes(StandardCharsets.UTF_8));
  }
}
