package org.stormtrace.experiment.campaign;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.text.Names;

/**
 * Which release made a campaign's rows.
 *
 * @param warnings what a reader of the rows must know, one line each
 */
public record RowProvenance(String release, List<String> warnings) {
  static final RowProvenance NEW = new RowProvenance(Product.VERSION, List.of());

  private static final String OTHER_RELEASE = "some rows were made by release ";

  boolean isThisRelease() {
    return release.equals(Product.VERSION);
  }

  /** Whether another release began the campaign, even if this release has continued it since. */
  boolean beganInOtherRelease() {
    return !isThisRelease() || warnings.stream().anyMatch(line -> line.startsWith(OTHER_RELEASE));
  }

  /** The provenance once this release has taken the rows over. */
  RowProvenance migrated() {
    return isThisRelease()
        ? this
        : NEW.and(warnings).and(List.of(OTHER_RELEASE + Names.quote(release)));
  }

  RowProvenance and(List<String> more) {
    return new RowProvenance(
        release, Stream.concat(warnings.stream(), more.stream()).distinct().toList());
  }
}
