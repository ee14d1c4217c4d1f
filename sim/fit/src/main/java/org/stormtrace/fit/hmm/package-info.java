/**
 * Trains the hidden Markov model of the background shooters on packets, by Baum-Welch. {@link
 * org.stormtrace.fit.hmm.TrainingInput} reads a capture or a table, and {@link
 * org.stormtrace.fit.hmm.Training} trains on several and scores the result.
 */
package org.stormtrace.fit.hmm;
