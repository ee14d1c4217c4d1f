package org.stormtrace.base.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a key that a stored file's format gained after its first version. {@link Binder#read(Node,
 * Class, int)} then reads an older file by that file's own keys.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Since {
  /** The first format version that has the key. */
  int version();

  /** The value, in YAML, with which an older file gives the results that it always gave. */
  String before();
}
