/**
 * Runs many matches through a study and keeps a row of each, in a folder that can be resumed,
 * extended and merged. Start at {@link org.stormtrace.experiment.campaign.CampaignPlan} and {@link
 * org.stormtrace.experiment.campaign.Campaign} to run one, and at {@link
 * org.stormtrace.experiment.campaign.Summary} to read one.
 */
package org.stormtrace.experiment.campaign;
