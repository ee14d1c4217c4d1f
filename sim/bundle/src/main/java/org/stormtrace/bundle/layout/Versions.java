package org.stormtrace.bundle.layout;

import java.util.List;

/** The format versions of one kind of folder, from 1. Each kind counts its own. */
public record Versions(List<Layout> layouts) {
  public static final Versions BUNDLE =
      new Versions(List.of(FirstLayout.BUNDLE, SecondLayout.BUNDLE));
  public static final Versions BACKGROUND_RUN = new Versions(List.of(FirstLayout.BACKGROUND_RUN));

  /** The version in which new results are written. */
  public Layout newest() {
    return layouts.get(layouts.size() - 1);
  }

  public Layout layout(int version) {
    return layouts.get(version - 1);
  }
}
