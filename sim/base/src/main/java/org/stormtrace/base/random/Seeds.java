package org.stormtrace.base.random;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * A place in a tree of independent random streams. Each match, purpose and player has its own
 * branch, so that drawing more from one stream never moves another.
 */
public record Seeds(long value) {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  /** The branch for a numbered thing, such as a match or a player. */
  public Seeds child(long index) {
    return new Seeds(mix(mix(value + GOLDEN_GAMMA) + GOLDEN_GAMMA * (index + 1)));
  }

  /** The branch for a purpose. Renaming a purpose changes every trace. */
  public Seeds child(String purpose) {
    Seeds branch = child(-1L - purpose.length());
    for (int i = 0; i < purpose.length(); i++) {
      branch = branch.child(purpose.charAt(i));
    }
    return branch;
  }

  /** A new generator at the start of this branch's stream. */
  public UniformRandomProvider random() {
    return new XoShiRo256PlusPlus(word(1), word(2), word(3), word(4));
  }

  private long word(int index) {
    return mix(value + index * GOLDEN_GAMMA);
  }

  // The SplitMix64 finaliser: a bijection in which every input bit reaches every output bit.
  private static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
