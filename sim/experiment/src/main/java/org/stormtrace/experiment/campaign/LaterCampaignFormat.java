package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.StudyFormat;

/**
 * A format version after the first. It has the table of version 1, followed by each scheme's
 * figures that a study of the same version adds. Version 2 adds none: it differs in that version
 * 1's model {@code measured} is today's {@code measured-1}.
 */
final class LaterCampaignFormat extends CampaignFormatOne {
  private final int version;

  LaterCampaignFormat(int version) {
    this.version = version;
  }

  @Override
  public int version() {
    return version;
  }

  @Override
  public List<String> columns(List<String> schemes) {
    List<String> columns = new ArrayList<>(super.columns(schemes));
    for (String scheme : schemes) {
      StudyFormat.of(version)
          .added()
          .forEach(figure -> columns.add(Figures.column(scheme, figure)));
    }
    return List.copyOf(columns);
  }
}
