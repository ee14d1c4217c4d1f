package org.stormtrace.live.client;

import java.io.IOException;
import java.net.ProtocolException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.Spool;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;

/**
 * The further sockets that a host's schedule needs.
 *
 * @param groups the views whose groups it joins, in the order of their first joins
 * @param consumers the players who send Interests
 */
record ScheduleNeeds(Set<Integer> groups, Set<Integer> consumers) {
  /** Reads the whole schedule, and refuses any step that does not fit the set-up. */
  static ScheduleNeeds of(Spool schedule, Setup setup) throws IOException {
    Set<Integer> groups = new LinkedHashSet<>();
    Set<Integer> consumers = new LinkedHashSet<>();
    StepReader steps = new StepReader(schedule.read(), setup.fromUs());
    for (Step step = steps.next(); step != null; step = steps.next()) {
      boolean fits =
          switch (step.kind()) {
            case SEND, HELLO -> setup.flows().get(step.flow());
            case INTEREST -> setup.flows().get(step.flow()) && setup.scheme() == LiveScheme.NDN;
            case JOIN, LEAVE -> setup.scheme() == LiveScheme.MULTICAST;
            case SHARE -> false;
          };
      if (!fits || step.dueUs() > setup.toUs() || setup.flows().isEmpty()) {
        throw new ProtocolException("its schedule does not fit the run");
      }
      if (step.kind() == Step.Kind.INTEREST) {
        consumers.add(step.flow());
      } else if (step.kind() == Step.Kind.JOIN || step.kind() == Step.Kind.LEAVE) {
        groups.add(step.view());
      }
    }
    return new ScheduleNeeds(groups, consumers);
  }
}
