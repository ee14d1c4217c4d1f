package org.stormtrace.bundle.exporter;

import java.util.List;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.traffic.excerpt.Excerpt;

/**
 * Where and how a format writes.
 *
 * @param layout the tables of the folder's format version
 * @param formatSettings one record for each format that has settings
 * @param excerpt the packets that the format is given. Files and rows that describe packets must be
 *     written only for its clients and its time.
 */
public record Destination(
    OutputFolder folder, Layout layout, List<Record> formatSettings, Excerpt excerpt) {
  /** The settings record of the given type. */
  public <S extends Record> S settings(Class<S> type) {
    return type.cast(formatSettings.stream().filter(type::isInstance).findFirst().orElseThrow());
  }
}
