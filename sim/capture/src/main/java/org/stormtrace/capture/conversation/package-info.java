/**
 * The packets between a server and its clients, with warnings about their quality. Fitting and
 * validation take a {@link org.stormtrace.capture.conversation.Conversation}.
 */
package org.stormtrace.capture.conversation;
