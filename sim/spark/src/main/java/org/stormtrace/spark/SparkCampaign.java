package org.stormtrace.spark;

import org.stormtrace.base.io.Product;
import org.stormtrace.cli.Main;

/** What {@code spark-submit} starts: {@code stormtrace campaign}, with its matches on a cluster. */
public final class SparkCampaign {
  private SparkCampaign() {}

  public static void main(String[] flags) {
    String submit =
        "  spark-submit --master spark://HOST:7077 stormtrace-spark-"
            + Product.VERSION
            + "-job.jar \\";
    Main.campaignOn(
        new SparkEngine(),
        flags,
        "%nOn Spark, --threads has no effect, and --bundles and --format are refused.",
        "%nExamples:",
        submit,
        "    --config scenario.yaml --matches 100000 --out campaign");
  }
}
