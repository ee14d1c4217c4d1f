package org.stormtrace.spark;

import org.stormtrace.cli.Main;

/** What {@code spark-submit} starts: {@code stormtrace campaign}, with its matches on a cluster. */
public final class SparkCampaign {
  private SparkCampaign() {}

  public static void main(String[] flags) {
    Main.campaignOn(new SparkEngine(), flags);
  }
}
