package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Turns one column's pages back into numbers. A word becomes the number that it is coded as. */
final class PageDecoder {
  /** Stands for no value. */
  static final long EMPTY = Long.MIN_VALUE;

  private static final int MAX_PAGE_ROWS = 1 << 20;

  private final ColumnDescriptor column;
  private final PrimitiveTypeName type;
  private final ToIntFunction<String> codeOfWord;
  private long[] dictionary = {};
  private int capacityRows;
  private long[] values = {};
  private int[] places = {};
  private int[] present = {};

  PageDecoder(ColumnDescriptor column, ToIntFunction<String> codeOfWord) {
    this.column = column;
    this.type = column.getPrimitiveType().getPrimitiveTypeName();
    this.codeOfWord = codeOfWord;
  }

  /** Begins a row group, which may have a dictionary. */
  void startGroup(@Nullable DictionaryPage page) {
    dictionary = new long[page == null ? 0 : limited(page.getDictionarySize())];
    if (page != null) {
      Dictionary entries = page.decode(column);
      Arrays.setAll(dictionary, place -> entry(entries, place));
    }
  }

  /** Gives an array, valid until the next call, that begins with the page's rows. */
  long[] decode(DataPage page) throws IOException {
    int rows = limited(page.getValueCount());
    if (capacityRows < rows) {
      values = DeltaPages.roomFor(rows);
      capacityRows = rows;
      places = BitRuns.roomFor(rows);
      present = BitRuns.roomFor(isOptional() ? rows : 0);
    }
    if (page instanceof DataPageV2 split) {
      decode(
          split.getDefinitionLevels().toInputStream(),
          split.getData().toInputStream(),
          split.getDataEncoding(),
          rows);
    } else {
      DataPageV1 whole = (DataPageV1) page;
      if (isOptional() && whole.getDlEncoding() != Encoding.RLE) {
        throw new IOException("empty cells are marked in the encoding " + whole.getDlEncoding());
      }
      ByteBufferInputStream in = whole.getBytes().toInputStream();
      ByteBufferInputStream levels =
          isOptional() ? in.sliceStream(BytesUtils.readIntLittleEndian(in)) : in;
      decode(levels, in, whole.getValueEncoding(), rows);
    }
    return values;
  }

  private void decode(
      ByteBufferInputStream levels, ByteBufferInputStream data, Encoding encoding, int rows)
      throws IOException {
    int count = rows;
    if (isOptional()) {
      BitRuns.unpack(levels, 1, present, rows);
      count = countPresent(rows);
    }
    if (count > 0 && encoding.usesDictionary()) {
      BitRuns.unpack(data, BytesUtils.readIntLittleEndianOnOneByte(data), places, count);
      lookUp(count);
    } else if (count > 0 && encoding == Encoding.DELTA_BINARY_PACKED) {
      addUpSteps(data, count);
    } else if (count > 0) {
      ValuesReader reader = encoding.getValuesReader(column, ValuesType.VALUES);
      reader.initFromPage(count, data);
      readEach(reader, count);
    }
    if (count < rows) {
      openGaps(count, rows);
    }
  }

  private int countPresent(int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
      count += present[row];
    }
    return count;
  }

  private void lookUp(int count) {
    for (int i = 0; i < count; i++) {
      values[i] = dictionary[places[i]];
    }
  }

  private void addUpSteps(ByteBufferInputStream data, int count) throws IOException {
    if (type == PrimitiveTypeName.BINARY) {
      throw new IOException("a text column is stored as steps");
    }
    DeltaPages.unpack(data, values, count);
    for (int i = 0; type == PrimitiveTypeName.INT32 && i < count; i++) {
      values[i] = (int) values[i];
    }
  }

  private void readEach(ValuesReader reader, int count) {
    for (int i = 0; i < count; i++) {
      values[i] =
          switch (type) {
            case INT64 -> reader.readLong();
            case INT32 -> reader.readInteger();
            default -> codeOfWord.applyAsInt(reader.readBytes().toStringUsingUTF8());
          };
    }
  }

  private long entry(Dictionary entries, int place) {
    return switch (type) {
      case INT64 -> entries.decodeToLong(place);
      case INT32 -> entries.decodeToInt(place);
      default -> codeOfWord.applyAsInt(entries.decodeToBinary(place).toStringUsingUTF8());
    };
  }

  /** Moves each value to its row, from the last, so that none is overwritten before it moves. */
  private void openGaps(int count, int rows) {
    int from = count;
    for (int row = rows - 1; row >= 0; row--) {
      from -= present[row];
      long value = values[from];
      values[row] = present[row] == 0 ? EMPTY : value;
    }
  }

  private boolean isOptional() {
    return column.getMaxDefinitionLevel() > 0;
  }

  private static int limited(int count) {
    if (count < 0 || count > MAX_PAGE_ROWS) {
      throw new IllegalArgumentException(
          "a page has " + count + " values, and the limit is " + MAX_PAGE_ROWS);
    }
    return count;
  }
}
