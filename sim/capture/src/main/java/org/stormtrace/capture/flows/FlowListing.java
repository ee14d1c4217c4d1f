package org.stormtrace.capture.flows;

import java.util.List;
import org.stormtrace.capture.conversation.CaptureNotes;

/** A capture's flows, busiest first, with the warnings and notes from reading it. */
public record FlowListing(List<Flow> flows, CaptureNotes reading) {}
