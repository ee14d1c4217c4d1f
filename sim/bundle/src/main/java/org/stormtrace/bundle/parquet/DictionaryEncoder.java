package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;

/**
 * Stores each value as its place in a list of the row group's values. The values are small numbers,
 * from 0, so finding a place takes one look into an array.
 */
final class DictionaryEncoder implements PageEncoder {
  private static final int UNLISTED = -1;

  /** What the values 0, 1 and so on stand for; empty if they stand for themselves. */
  private final List<Binary> words;

  private final int[] placeOf;
  private final boolean[] isInPage;
  private final List<Integer> listed = new ArrayList<>();
  private final int[] places = BitRuns.roomFor(ColumnOut.PAGE_ROWS);

  private DictionaryEncoder(int greatest, List<Binary> words) {
    this.words = words;
    this.placeOf = new int[greatest + 1];
    this.isInPage = new boolean[greatest + 1];
    Arrays.fill(placeOf, UNLISTED);
  }

  /** For a column of 32-bit numbers from 0 to {@code greatest}. */
  static PageEncoder ofNumbers(int greatest) {
    return new DictionaryEncoder(greatest, List.of());
  }

  /** For a text column, whose values are given as places in {@code words}. */
  static PageEncoder ofWords(List<String> words) {
    return new DictionaryEncoder(words.size() - 1, words.stream().map(Binary::fromString).toList());
  }

  @Override
  public Encoded encode(long[] values, int count, Statistics<?> statistics) {
    markInPage(values, count);
    for (int value = 0; value < isInPage.length; value++) {
      if (isInPage[value]) {
        note(value, statistics);
      }
    }
    lookUp(values, count);
    int bits = bitsFor(listed.size());
    BytesInput width = BytesInput.from(new byte[] {(byte) bits});
    return new Encoded(
        Encoding.RLE_DICTIONARY, BytesInput.concat(width, BitRuns.pack(places, count, bits)));
  }

  @Override
  public void endGroup(PageWriter pages) throws IOException {
    List<BytesInput> entries = new ArrayList<>();
    for (int value : listed) {
      if (words.isEmpty()) {
        entries.add(BytesInput.fromInt(value));
      } else {
        entries.add(BytesInput.fromInt(words.get(value).length()));
        entries.add(BytesInput.from(words.get(value).getBytes()));
      }
    }
    pages.writeDictionaryPage(
        new DictionaryPage(BytesInput.concat(entries), listed.size(), Encoding.PLAIN));
    listed.clear();
    Arrays.fill(placeOf, UNLISTED);
  }

  private void markInPage(long[] values, int count) {
    Arrays.fill(isInPage, false);
    for (int i = 0; i < count; i++) {
      isInPage[(int) values[i]] = true;
    }
  }

  private void note(int value, Statistics<?> statistics) {
    if (placeOf[value] == UNLISTED) {
      placeOf[value] = listed.size();
      listed.add(value);
    }
    if (words.isEmpty()) {
      statistics.updateStats(value);
    } else {
      statistics.updateStats(words.get(value));
    }
  }

  private void lookUp(long[] values, int count) {
    for (int i = 0; i < count; i++) {
      places[i] = placeOf[(int) values[i]];
    }
  }

  /** 1, 2, 4, 8 or 16: Zstandard looks at whole bytes, and shrinks them best if none is split. */
  private static int bitsFor(int entries) {
    int needed = BytesUtils.getWidthFromMaxInt(Math.max(1, entries - 1));
    return Integer.highestOneBit(2 * needed - 1);
  }
}
