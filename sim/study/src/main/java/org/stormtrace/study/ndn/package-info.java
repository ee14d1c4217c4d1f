/**
 * Named Data Networking: what its packets weigh, and how its routers forward Interests. Start at
 * {@link org.stormtrace.study.ndn.NdnSettings}.
 */
package org.stormtrace.study.ndn;
