import java.nio.file.Path;
import java.util.List;
import org.stormtrace.runner.campaign.Campaign;
import org.stormtrace.runner.campaign.CampaignPlan;
import org.stormtrace.runner.campaign.Engine;
import org.stormtrace.runner.campaign.Shard;

/**
 * {@code CAMPAIGN_JSON FOLDER ROWS}: runs a campaign as the release's command does, and has itself
 * killed by SIGKILL once that many rows are logged. A signal from outside would come at a row that
 * depends on the machine's speed. This uses the release's internals, so it runs on no other build.
 */
public final class KilledCampaign {
  public static void main(String[] args) {
    int[] rowsLeft = {Integer.parseInt(args[2])};
    Engine engine =
        (plan, jobs, rows, progress) ->
            Engine.local(1)
                .run(
                    plan,
                    jobs,
                    row -> {
                      rows.accept(row);
                      if (--rowsLeft[0] == 0) {
                        die();
                      }
                    },
                    progress);
    new Campaign(CampaignPlan.load(Path.of(args[0]), List.of()), Shard.WHOLE, Path.of(args[1]))
        .run(engine, false, System.err::println, share -> {});
  }

  private static void die() {
    try {
      new ProcessBuilder("sh", "-c", "kill -KILL " + ProcessHandle.current().pid())
          .start()
          .waitFor();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
    throw new AssertionError("survived SIGKILL");
  }
}
