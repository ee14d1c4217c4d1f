package org.stormtrace.base.advice;

import java.util.List;
import java.util.function.Function;
import org.stormtrace.base.BadInputException;

/**
 * Bad input, with advice that points to some of the caller's choices. The message calls them by
 * plain words; the command line puts its flags in their place.
 */
public final class Refusal extends BadInputException {
  private final String fault;
  private final String advice;
  private final List<Choice> choices;

  /**
   * Joins a fault and its advice with a semicolon.
   *
   * @param fault names the file, the place and the cause
   * @param advice fixed text, with {@code %s} for each choice
   */
  public Refusal(String fault, String advice, Choice... choices) {
    super(text(fault, advice, List.of(choices), Choice::words));
    this.fault = fault;
    this.advice = advice;
    this.choices = List.of(choices);
  }

  /** Adds advice to another error. */
  public Refusal(BadInputException fault, String advice, Choice... choices) {
    this(String.valueOf(fault.getMessage()), advice, choices);
  }

  /** The message, with the choices by other names. */
  public String message(Function<Choice, String> names) {
    return text(fault, advice, choices, names);
  }

  private static String text(
      String fault, String advice, List<Choice> choices, Function<Choice, String> names) {
    return fault + "; " + advice.formatted(choices.stream().map(names).toArray());
  }
}
