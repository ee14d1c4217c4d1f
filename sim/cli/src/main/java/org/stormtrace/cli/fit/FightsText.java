package org.stormtrace.cli.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.fit.fights.FightFit;
import org.stormtrace.world.fights.FightModel;

/**
 * Says which figures of the rule {@code fights} were fitted, and which kept the built-in values.
 */
final class FightsText {
  private static final List<String> TEAMS = List.of("Solo", "Duos", "Trios", "Squads");

  private FightsText() {}

  static List<Map<String, @Nullable Object>> facts(FightFit fit) {
    return fit.bases().stream().map(FightsText::facts).toList();
  }

  private static Map<String, @Nullable Object> facts(FightFit.Basis basis) {
    Map<String, @Nullable Object> facts = new LinkedHashMap<>(Json.fields(basis));
    List<String> kept = new ArrayList<>();
    if (!basis.fitsRates()) {
      kept.add("phases");
    }
    if (!basis.fitsLengths()) {
      kept.addAll(List.of("fight_s", "rest_s"));
    }
    if (basis.teamSize() == 1 && !basis.fitsSkill()) {
      kept.add("skill_spread");
    }
    facts.put("kept_built_in", kept);
    return facts;
  }

  static String summary(FightFit fit) {
    StringBuilder text = new StringBuilder(line("Fights", skill(fit)));
    for (FightFit.Basis basis : fit.bases()) {
      text.append(line("  " + TEAMS.get(basis.teamSize() - 1), rates(basis)));
      text.append(line("", lengths(basis, fit.model().tempo(basis.teamSize()))));
    }
    return text.toString();
  }

  private static String line(String label, String text) {
    return "%-14s%s\n".formatted(label, text);
  }

  private static String skill(FightFit fit) {
    FightFit.Basis solo = fit.bases().get(0);
    return solo.fitsSkill()
        ? "skill spread %s, from %s solo wins"
            .formatted(Numbers.text(fit.model().skillSpread()), solo.wins())
        : "skill spread keeps the built-in value: it takes %s solo wins and %s kills"
            .formatted(FightFit.MIN_WINS, FightFit.MIN_KILLS);
  }

  private static String rates(FightFit.Basis basis) {
    return basis.fitsRates()
        ? "rates of noticing and haste for %s of the storm, from %s rounds"
            .formatted(Words.count(basis.phases(), "phase"), basis.rounds())
        : "rates of noticing and haste keep the built-in values: too few rounds show the players left through a phase (%s; it takes %s)"
            .formatted(basis.rounds(), FightFit.MIN_ROUNDS);
  }

  private static String lengths(FightFit.Basis basis, FightModel.Tempo tempo) {
    return basis.fitsLengths()
        ? "fights of %s s and rests of %s s, from %s kills"
            .formatted(Numbers.text(tempo.fightS()), Numbers.text(tempo.restS()), basis.kills())
        : "fights and rests keep the built-in lengths: too few kills (%s; it takes %s)"
            .formatted(basis.kills(), FightFit.MIN_KILLS);
  }
}
