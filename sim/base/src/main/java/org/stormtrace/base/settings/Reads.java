package org.stormtrace.base.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the shared settings that a built-in component reads. A setting has no effect if some
 * component could read it, but none of those is in use. See {@link SettingsUse}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Reads {
  /** Dotted keys of settings, or of whole sections. */
  String[] value();

  /** Keys within those sections that the component does not read. */
  String[] except() default {};
}
