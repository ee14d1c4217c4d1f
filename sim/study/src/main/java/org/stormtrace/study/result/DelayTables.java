package org.stormtrace.study.result;

import static org.stormtrace.study.result.StudyTable.cells;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.histogram.CompactDelays;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.experience.Duel;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.experience.PlayerExperience;
import org.stormtrace.study.experience.PlayerTimeline;
import org.stormtrace.world.Fight;

/** Writes the tables that only a study of latency has, a match at a time. */
public final class DelayTables {
  public static final String TIMELINE_FILE = "timeline.csv";

  private final StudyTable latency;
  private final StudyTable experience;
  private final StudyTable duels;
  private final StudyTable timeline;

  /**
   * What all rows of one scheme in one match have in common. {@code further} has the last cells,
   * each after a comma.
   */
  public record RowKey(int match, String scheme, long seed, String further) {}

  /** {@code further} has the columns that end every table, each after a comma. */
  public DelayTables(OutputFolder folder, String further) {
    latency =
        new StudyTable(
            folder,
            "latency.csv",
            "scheme,measure,packets,lost,mean_ms,p50_ms,p95_ms,p99_ms,max_ms,seed" + further);
    experience =
        new StudyTable(
            folder,
            "experience.csv",
            "scheme,player,access,packets,lost,p50_ms,p95_ms,p99_ms,jitter_ms,stalls,stalled_s",
            "fight_p99_ms,up_packets,up_lost,up_p50_ms,up_p99_ms,seed,connected_s" + further);
    duels =
        new StudyTable(
            folder,
            "duels.csv",
            "scheme,from_s,to_s,player,opponent,player_rtt_ms,opponent_rtt_ms,seed",
            "player_access,opponent_access,outcome" + further);
    timeline =
        new StudyTable(
            folder,
            TIMELINE_FILE,
            "scheme,player,access,time_s,packets,lost,mean_ms,max_ms,stalled_s,alive,in_fight,seed"
                + further);
  }

  /** {@code further} has the cells that end each row, each after a comma. */
  void add(MatchResult result, String further) {
    Tree tree = result.tree();
    List<String> access =
        IntStream.range(0, tree.players())
            .mapToObj(player -> tree.accessClasses().get(tree.accessClassOf(player)))
            .toList();
    result
        .inTransit()
        .forEach(
            (scheme, transit) -> {
              RowKey key = new RowKey(result.match(), scheme, result.seed(), further);
              for (DelayKind measure : DelayKind.values()) {
                addMeasure(key, Names.of(measure), transit.delays().of(measure));
              }
              addPlayers(key, transit.experience(), access);
            });
  }

  public void addMeasure(RowKey key, String measure, Delays delays) {
    latency.row(key.match, key.scheme, measure, delayCells(delays), key.seed + key.further);
    latency.flush();
  }

  /**
   * {@code classes} has each player's access class, which is empty for a player who has no rows.
   */
  public void addPlayers(RowKey key, MatchExperience match, List<String> classes) {
    List<String> access = classes.stream().map(CsvText::cell).toList();
    String first = cells(key.match, key.scheme);
    List<PlayerExperience> players = match.players();
    for (int player = 0; player < players.size(); player++) {
      if (classes.get(player).isEmpty()) {
        continue;
      }
      PlayerExperience own = players.get(player);
      String who = cells(first, player, access.get(player));
      experience.row(
          who, playerCells(own), key.seed, cells(Numbers.round(own.connectedS(), 6)) + key.further);
      for (PlayerTimeline.Second second :
          own.timeline().map(PlayerTimeline::seconds).orElse(List.of())) {
        timeline.row(who, secondCells(second), key.seed + key.further);
      }
    }
    for (Duel duel : match.duels()) {
      Fight fight = duel.fight();
      duels.row(
          cells(first, fight.fromS(), fight.toS(), fight.player(), fight.opponent()),
          cells(duel.playerRttMs(), duel.opponentRttMs(), key.seed),
          cells(access.get(fight.player()), access.get(fight.opponent())),
          Names.of(fight.outcome()) + key.further);
    }
    List.of(experience, duels, timeline).forEach(StudyTable::flush);
  }

  private static String delayCells(Delays delays) {
    Stream<Double> times = DelayFigures.TIMES.stream().map(time -> time.of(delays));
    return cells(delays.packets(), delays.lost(), cells(times.toArray()));
  }

  private static String playerCells(PlayerExperience player) {
    CompactDelays down = player.down();
    CompactDelays up = player.up();
    return cells(
        cells(down.packets(), down.lost()),
        cells(down.percentileMs(50), down.percentileMs(95), down.percentileMs(99)),
        cells(
            Numbers.round(player.jitterMs(), 6),
            player.stalls(),
            Numbers.round(player.stalledS(), 6)),
        player.inFights().percentileMs(99),
        cells(up.packets(), up.lost(), up.percentileMs(50), up.percentileMs(99)));
  }

  private static String secondCells(PlayerTimeline.Second second) {
    return cells(
        second.timeS(),
        second.packets(),
        second.lost(),
        second.meanMs(),
        second.maxMs(),
        second.stalledS(),
        second.isAlive() ? 1 : 0,
        second.isInFight() ? 1 : 0);
  }
}
