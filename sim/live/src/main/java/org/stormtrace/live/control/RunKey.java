package org.stormtrace.live.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;

/**
 * The secret that admits a host. It never crosses the network: a host proves that it has the key.
 */
public final class RunKey {
  /** For a server on loopback that was given no key. It admits every host. */
  public static final RunKey NONE = new RunKey("");

  private static final String ALGORITHM = "HmacSHA256";

  private final String text;

  private RunKey(String text) {
    this.text = text;
  }

  public static RunKey of(String text) {
    if (text.isBlank()) {
      throw new BadInputException(
          "is empty; leave it out, and a server makes one up where it needs one");
    }
    return new RunKey(text.strip());
  }

  public static RunKey random() {
    return new RunKey(UUID.randomUUID().toString().replace("-", ""));
  }

  public String text() {
    return text;
  }

  /** The first 128 bits of the challenge's HMAC. */
  public UUID proof(UUID challenge) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec((Product.NAME + text).getBytes(UTF_8), ALGORITHM));
      ByteBuffer digest = ByteBuffer.wrap(mac.doFinal(challenge.toString().getBytes(UTF_8)));
      return new UUID(digest.getLong(), digest.getLong());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has " + ALGORITHM, e);
    }
  }

  public boolean admits(UUID challenge, UUID proof) {
    return text.isEmpty() || proof(challenge).equals(proof);
  }
}
