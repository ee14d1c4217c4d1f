package org.stormtrace.runner.campaign;

/**
 * Format version 2, which has the table of version 1. It differs in what the model {@code measured}
 * is: in version 1, that name stands for today's {@code measured-1}.
 */
final class CampaignFormatTwo extends CampaignFormatOne {
  @Override
  public int version() {
    return 2;
  }
}
