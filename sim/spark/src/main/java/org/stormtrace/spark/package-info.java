/**
 * Runs a campaign's matches on a Spark cluster. Start at {@link
 * org.stormtrace.spark.SparkCampaign}.
 */
package org.stormtrace.spark;
