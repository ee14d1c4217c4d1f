/**
 * A map as a folder of files. Start at {@link org.stormtrace.mapdata.pack.MapPack}, which reads
 * outlines with {@link org.stormtrace.mapdata.pack.GeoJson} and the heat grid with {@link
 * org.stormtrace.mapdata.pack.HeatTable}. {@link org.stormtrace.mapdata.pack.MapIdentity} gives the
 * checksum by which a match names its map.
 */
package org.stormtrace.mapdata.pack;
