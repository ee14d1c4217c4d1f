package org.stormtrace.bundle.parquet;

import java.util.stream.Collectors;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.stormtrace.bundle.layout.Column;
import org.stormtrace.bundle.layout.Table;

/** Gives a stored table its Parquet schema. */
final class Schemas {
  private Schemas() {}

  static MessageType of(Table table) {
    return MessageTypeParser.parseMessageType(
        table.columns().stream()
            .map(Schemas::field)
            .collect(Collectors.joining("", "message " + table.name() + " {", "}")));
  }

  private static String field(Column column) {
    return (column.onlyIf() == null ? "required " : "optional ")
        + switch (column.type()) {
          case INT32 -> "int32 " + column.name() + ";";
          case INT64 -> "int64 " + column.name() + ";";
          case THOUSANDTHS, DECIMAL -> "double " + column.name() + ";";
          case WORD, SOURCE -> "binary " + column.name() + " (STRING);";
        };
  }
}
