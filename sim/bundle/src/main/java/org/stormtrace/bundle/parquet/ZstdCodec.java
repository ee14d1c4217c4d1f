package org.stormtrace.bundle.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.util.Native;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.stormtrace.base.BadInputException;

/** Zstandard for Parquet pages. Parquet's own codecs would bring all of Hadoop with them. */
final class ZstdCodec
    implements CompressionCodecFactory,
        CompressionCodecFactory.BytesInputCompressor,
        CompressionCodecFactory.BytesInputDecompressor {
  private static final int LEVEL = 1;
  private static final int MAX_PAGE_BYTES = 64 << 20;

  ZstdCodec() {
    try {
      Native.load();
    } catch (LinkageError e) {
      throw new BadInputException(
          System.getProperty("java.io.tmpdir")
              + ": cannot write or load Parquet's compression library there ("
              + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
              + "); free some space, or name another folder with JAVA_OPTS=-Djava.io.tmpdir=DIR",
          e);
    }
  }

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName name) {
    return this;
  }

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
    if (name != getCodecName()) {
      throw new IllegalArgumentException("it is compressed with " + name + ", not ZSTD");
    }
    return this;
  }

  @Override
  public CompressionCodecName getCodecName() {
    return CompressionCodecName.ZSTD;
  }

  @Override
  public BytesInput compress(BytesInput page) throws IOException {
    return BytesInput.from(Zstd.compress(bytesOf(page), LEVEL));
  }

  @Override
  public BytesInput decompress(BytesInput page, int size) throws IOException {
    if (size > MAX_PAGE_BYTES) {
      throw new IOException("a page is larger than the limit of " + MAX_PAGE_BYTES + " bytes");
    }
    return BytesInput.from(Zstd.decompress(bytesOf(page), size));
  }

  @Override
  public void decompress(ByteBuffer page, int compressedSize, ByteBuffer out, int size)
      throws IOException {
    out.put(bytesOf(decompress(BytesInput.from(page.slice().limit(compressedSize)), size)));
  }

  @Override
  public void release() {}

  private static byte[] bytesOf(BytesInput page) throws IOException {
    byte[] bytes = new byte[(int) page.size()];
    new DataInputStream(page.toInputStream()).readFully(bytes);
    return bytes;
  }
}
