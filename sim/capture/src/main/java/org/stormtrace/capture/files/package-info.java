/**
 * Opens a capture of any kind, to list its flows or to read a conversation. Start at {@link
 * org.stormtrace.capture.files.Captures}.
 */
package org.stormtrace.capture.files;
