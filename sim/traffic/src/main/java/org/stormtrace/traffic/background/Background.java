package org.stormtrace.traffic.background;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;

/** The traffic beside a match: some sources over a length of time. */
public interface Background {
  /** The most sources in one mix. */
  int MAX_SOURCES = 100;

  /** One for each source, with names that differ; empty if there is no background. */
  List<Service> services();

  /** A new cursor over all packets; each gives the same. */
  BackgroundPackets packets();

  static Background none() {
    return mix(List.of(), 0, 0);
  }

  /**
   * Mixes sources from time 0 up to {@code durationUs}. A name that repeats gets "-2", "-3" and so
   * on. A source's packets depend on the seed and that name alone, not on the rest of the mix.
   */
  static Background mix(List<? extends BackgroundSource> sources, long seed, long durationUs) {
    Check.that(
        sources.size() <= MAX_SOURCES,
        "background",
        "may list at most " + MAX_SOURCES + " sources");
    Map<String, Service> named = new LinkedHashMap<>();
    for (BackgroundSource source : sources) {
      Service service = source.service();
      String name = service.name();
      for (int copy = 2; named.containsKey(name); copy++) {
        name = service.name().substring(0, Math.min(60, service.name().length())) + "-" + copy;
      }
      named.put(
          name,
          new Service(name, service.serverPort(), service.upPrefixHex(), service.downPrefixHex()));
    }
    List<Service> services = List.copyOf(named.values());
    return new Background() {
      @Override
      public List<Service> services() {
        return services;
      }

      @Override
      public BackgroundPackets packets() {
        return new Mixer(
            services,
            IntStream.range(0, services.size())
                .mapToObj(
                    i ->
                        sources.get(i).start(new Seeds(seed).child(services.get(i).name()).value()))
                .toList(),
            durationUs);
      }
    };
  }
}
