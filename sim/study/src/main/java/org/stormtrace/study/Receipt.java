package org.stormtrace.study;

import java.util.List;

/** What a frame carries. It hears of each host that gets the frame, and of none that does not. */
@FunctionalInterface
public interface Receipt {
  /** For a frame whose arrival nobody waits for. */
  Receipt NONE = (host, arrivedPs) -> {};

  /** It may be called before the network's clock has reached the time of arrival. */
  void arrived(int host, long arrivedPs);

  /** Passes each arrival on to several receipts. */
  static Receipt ofAll(List<? extends Receipt> receipts) {
    Receipt[] all = receipts.toArray(Receipt[]::new);
    return (host, arrivedPs) -> {
      for (Receipt receipt : all) {
        receipt.arrived(host, arrivedPs);
      }
    };
  }
}
