package org.stormtrace.spark;

import org.stormtrace.base.io.Product;
import org.stormtrace.cli.Main;

/** What {@code spark-submit} starts: {@code stormtrace campaign} or {@code fleet}, on a cluster. */
public final class SparkCampaign {
  private SparkCampaign() {}

  public static void main(String[] flags) {
    String submit =
        "  spark-submit --master spark://HOST:7077 stormtrace-spark-"
            + Product.VERSION
            + "-job.jar \\";
    Main.runOn(
        new SparkEngine(),
        flags,
        "%nOn Spark, --threads has no effect, and a campaign refuses --bundles and --format.",
        "%nExamples:",
        submit,
        "    --config scenario.yaml --matches 100000 --out campaign",
        submit,
        "    fleet --concurrent 34000 --duration 5h --pool 1000 --out fleet");
  }
}
