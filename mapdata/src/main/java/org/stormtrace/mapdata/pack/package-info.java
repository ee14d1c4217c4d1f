/**
 * The file formats inside a map pack: {@link org.stormtrace.mapdata.pack.GeoJson} for outlines and
 * {@link org.stormtrace.mapdata.pack.HeatTable} for the heat grid. {@link
 * org.stormtrace.mapdata.pack.MapIdentity} gives the checksum by which a match names its map.
 */
package org.stormtrace.mapdata.pack;
