package org.stormtrace.world.model;

import java.util.Optional;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.engine.Descent;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.paper.HeatLanding;
import org.stormtrace.world.paper.LegBehaviour;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorChains;

/** The model of Moll et al. (2018): players start on the ground, and walk in straight legs. */
@Reads("movement.landing_ratio")
public record PaperWorld() implements WorldModel {
  @Override
  public Optional<FightModel> fights() {
    return Optional.empty();
  }

  @Override
  public Setup setup(Rules rules, GameMap map, Optional<FightModel> fights) {
    MovementSettings movement = rules.movement();
    return new Setup(
        map,
        rules.players(),
        rules.teamSize(),
        rules.storm(),
        seeds -> random -> Descent.none(HeatLanding.draw(map, movement.landingRatio(), random)),
        new LegBehaviour(movement, rules.temper(fights)),
        movement.speedMPerS(),
        rules.rule(fights, new BandedClock(rules.eliminations(), rules.storm().closedS())),
        new SpectatorChains(rules.spectators()));
  }
}
