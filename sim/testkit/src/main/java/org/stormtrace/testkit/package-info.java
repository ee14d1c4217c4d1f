/** What the tests of several modules share. Start at {@link org.stormtrace.testkit.Outside}. */
package org.stormtrace.testkit;
