/** The settings by which rounds and tables of positions are read and turned into a map pack. */
package org.stormtrace.mapdata.settings;
