package org.stormtrace.mapdata;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.stormtrace.mapdata.pack.MapPack;

class AreaTest {
  @Test
  void rememberedAnswersAreThoseOfAPlainSearch() {
    Geometry shape = MapPack.builtIn().map().island().shape();
    Area island = new Area(shape);
    Random random = new Random(1);
    Stream<Coordinate> anywhere =
        Stream.generate(() -> new Coordinate(random.nextDouble(2500), random.nextDouble(2500)))
            .limit(50_000);

    assertThat(Stream.concat(anywhere, Stream.of(shape.getCoordinates())))
        .allMatch(
            point ->
                island.contains(point.x, point.y)
                    == (SimplePointInAreaLocator.locate(point, shape) == Location.INTERIOR));
  }
}
