package org.stormtrace.study.scheme;

import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** A copy for each receiver. */
final class Unicast extends Delivery {
  Unicast(Tree tree) {
    super(tree);
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
    unicast(view, view.wholeBytes(0), load);
  }
}
