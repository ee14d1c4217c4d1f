/** A live run's figures and files. Start at {@link org.stormtrace.live.result.LiveFile}. */
package org.stormtrace.live.result;
