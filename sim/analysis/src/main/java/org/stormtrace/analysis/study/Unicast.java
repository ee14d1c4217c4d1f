package org.stormtrace.analysis.study;

/** A copy for each receiver. */
final class Unicast extends Delivery {
  Unicast(Tree tree) {
    super(tree);
  }

  @Override
  void deliver(View view, Second second, Load load) {
    unicast(view, view.wholeBytes(0), load);
  }
}
