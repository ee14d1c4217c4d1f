/**
 * Trains the hidden Markov model of the background shooters on packets, by Baum-Welch. {@link
 * org.stormtrace.fit.hmm.TrainingInput} reads a capture or a table, and {@link
 * org.stormtrace.fit.hmm.Training} trains on several and scores the result.
 *
 * <p>Training maximises the likelihood of the server's sizes and of the logarithms of its
 * inter-arrival times. It starts from the data's quantiles, so the same data always gives the same
 * file. It stops when the log-likelihood gains less than 0.00001 a packet, or after 100 iterations.
 * Each input is a sequence of its own.
 *
 * <ul>
 *   <li>The states G1 and G3 have a log-normal wait, and G2 has a mixture of three log-normals.
 *       Their sizes are mixtures of two Gumbel distributions.
 *   <li>G4 has an exponential wait, and sizes that are uniform over the data's range.
 *   <li>Clients have a mixture of six log-normals for their waits, and of four normals for their
 *       sizes.
 * </ul>
 *
 * <p>A state is taken to answer stray requests if most of its packets went to flows of only one or
 * two packets. On another game's data, the states need not mean what their names say. A trained
 * model has the data's mean number of players, and allows 1 to 64. Its bursts have the data's mean
 * length, not a fixed length.
 */
package org.stormtrace.fit.hmm;
