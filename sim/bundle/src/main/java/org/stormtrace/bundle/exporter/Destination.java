package org.stormtrace.bundle.exporter;

import java.util.List;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.layout.Layout;

/**
 * Where and how a format writes.
 *
 * @param layout the tables of the folder's format version
 * @param formatSettings one record for each format that has settings
 */
public record Destination(OutputFolder folder, Layout layout, List<Record> formatSettings) {
  /** The settings record of the given type. */
  public <S extends Record> S settings(Class<S> type) {
    return type.cast(formatSettings.stream().filter(type::isInstance).findFirst().orElseThrow());
  }
}
