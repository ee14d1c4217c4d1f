package org.stormtrace.base.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the conditions under which a setting, or a whole section, has no effect.
 *
 * <p>A condition is either another setting's value, as in {@code study.latency=false}, or a fact
 * that the run reports by {@link SettingsUse#fact}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface UnusedIf {
  String[] value();

  /** The one key within the annotated section that the conditions apply to; empty for all. */
  String part() default "";
}
