# A Fortnite tournament, in which dozens of players share the last eyes:
#
#   stormtrace simulate --config examples/tournament/scenario.yaml --out tournament
#
# This rests on ONE solo match of April 2022, published in daddyjanno/Fortnite-Replay-Engine (MIT licence).
# Its source gives no units. We inferred 5 s a sample and 1.3 m a pixel from the players' running speed, so every
# time and distance here may be off by a common factor. Nor does it give the storm's radii, so the storm is estimated.
# That the match was a tournament's is our reading of how it was played. The traffic is that of 'measured', from 2018.
#
# model.json lists the origin of each part under movement.sources. These commands made the model and the map, from
# tables of that match's positions and eliminations:
#
#   stormtrace heatmap positions.csv --width-m 2662 --out map
#   stormtrace fit movement positions.csv --eliminations eliminations.csv --map map --base measured --out model.json

model: model.json
map: map
