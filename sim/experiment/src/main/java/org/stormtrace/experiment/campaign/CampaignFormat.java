package org.stormtrace.experiment.campaign;

import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;

/**
 * What one format version of a campaign keeps of each match, and how its table is written. A stored
 * campaign is read, checked and finished by its own version. A later version may only add columns.
 */
interface CampaignFormat {
  /** From version 1 on. */
  List<CampaignFormat> VERSIONS =
      List.of(new CampaignFormatOne(), new LaterCampaignFormat(2), new LaterCampaignFormat(3));

  /** What a new campaign is written in. */
  CampaignFormat NEWEST = VERSIONS.get(VERSIONS.size() - 1);

  int version();

  /** Schemes, each once, in the order of their columns. */
  List<String> inOrder(Collection<String> schemes);

  /** The figures in a row of {@code summary.csv} or {@code progress.log}, for ordered schemes. */
  List<String> columns(List<String> schemes);

  /** The text of {@code summary.csv}, whose checksum is in {@code campaign.json}. */
  void write(Summary summary, Writer out) throws IOException;
}
