package dev.saggar.build.internal.link;

import com.github.luben.zstd.EndDirective;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.saggar.pack.Compression;
import dev.saggar.pack.internal.Sections;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/**
 * A section as it lies in the file.
 *
 * @param size of the content, once inflated
 */
public record Section(ByteBuffer stored, int size, Compression compression) {
  /** Smaller content gains nothing worth the inflating. */
  private static final int LEAST_TO_COMPRESS = 256;

  private static final int ZSTD_LEVEL = 3;
  private static final int PIECE = 1 << 16;

  /** Compresses the content, unless that saves less than a sixteenth. */
  public static Section of(ByteBuffer content, Compression compression) {
    int size = content.remaining();
    if (compression != Compression.NONE && size >= LEAST_TO_COMPRESS) {
      ByteBuffer packed =
          compression == Compression.ZSTD
              ? zstd(content.duplicate())
              : deflate(content.duplicate());
      if (packed.remaining() < size - size / 16) {
        return new Section(packed, size, compression);
      }
    }
    return new Section(content, size, Compression.NONE);
  }

  /** The content, inflated. */
  public ByteBuffer content() {
    ByteBuffer content = Sections.inflate(stored.duplicate(), size, compression);
    if (content == null) {
      throw new IllegalArgumentException("a section does not hold its " + size + " bytes");
    }
    return content;
  }

  private static ByteBuffer zstd(ByteBuffer content) {
    ByteBuffer direct =
        content.isDirect()
            ? content
            : ByteBuffer.allocateDirect(content.remaining()).put(content).flip();
    // In pieces, because room for the worst case would be as much fresh memory as the content.
    ByteBuffer piece = ByteBuffer.allocateDirect(Math.min(PIECE, direct.remaining()));
    byte[] bytes = new byte[piece.capacity()];
    ByteArrayOutputStream packed = new ByteArrayOutputStream(direct.remaining() / 8);
    try (ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(ZSTD_LEVEL)) {
      for (boolean done = false; !done; ) {
        done = zstd.compressDirectByteBufferStream(piece.clear(), direct, EndDirective.END);
        piece.get(0, bytes, 0, piece.position());
        packed.write(bytes, 0, piece.position());
      }
    }
    return ByteBuffer.wrap(packed.toByteArray());
  }

  private static ByteBuffer deflate(ByteBuffer content) {
    Deflater deflater = new Deflater();
    try {
      deflater.setInput(content);
      deflater.finish();
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      byte[] chunk = new byte[PIECE];
      while (!deflater.finished()) {
        packed.write(chunk, 0, deflater.deflate(chunk));
      }
      return ByteBuffer.wrap(packed.toByteArray());
    } finally {
      deflater.end();
    }
  }
}
