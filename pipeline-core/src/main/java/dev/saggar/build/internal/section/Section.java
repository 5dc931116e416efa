package dev.saggar.build.internal.section;

import dev.saggar.pack.Compression;
import dev.saggar.pack.internal.CellLayout;
import dev.saggar.pack.internal.CellSection;
import dev.saggar.pack.internal.DeflateSection;
import dev.saggar.pack.internal.ZstdSection;
import dev.saggar.pipeline.ContentException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * A section as it lies in the file.
 *
 * @param size of the content, once inflated
 */
public record Section(ByteBuffer stored, int size, Coding coding) {
  /** How the content is stored. The ordinals are the pack's codes. */
  public enum Coding {
    NONE,
    DEFLATE,
    ZSTD,
    CELLS
  }

  /** Of content larger than this, samples are tried first. */
  private static final int SAMPLED = 1 << 20;

  private static final int SAMPLE = 1 << 15;

  /** Smaller content gains nothing worth the inflating. */
  private static final int LEAST_TO_COMPRESS = 256;

  /** Compresses the content, unless that saves less than a sixteenth. */
  public static Section of(ByteBuffer content, Compression compression) {
    return of(content, compression, ZstdFrames.FRAME);
  }

  private static Section of(ByteBuffer content, Compression compression, int frame) {
    int size = content.remaining();
    if (compression != Compression.NONE && size >= LEAST_TO_COMPRESS) {
      boolean zstd = compression == Compression.ZSTD;
      ByteBuffer packed =
          zstd ? ZstdFrames.compress(content.duplicate(), frame) : Zlib.compress(content);
      if (isWorthIt(packed, size)) {
        return new Section(packed, size, zstd ? Coding.ZSTD : Coding.DEFLATE);
      }
    }
    return new Section(content, size, Coding.NONE);
  }

  /** As {@link #of}, for content that compresses little, so that zstd starts again more often. */
  public static Section ofDense(ByteBuffer content, Compression compression) {
    return of(content, compression, ZstdFrames.SHORT_FRAME);
  }

  /** As {@link #ofDense}, without the time that a video or an archive would take for nothing. */
  public static Section ofFile(ByteBuffer content, Compression compression) {
    int size = content.remaining();
    boolean hopeful = size <= SAMPLED;
    for (int i = 0; i < 8 && !hopeful; i++) {
      hopeful = ofDense(content.slice(size / 8 * i, SAMPLE), compression).coding != Coding.NONE;
    }
    return ofDense(content, hopeful ? compression : Compression.NONE);
  }

  /** A page as its cells, unless they save too little, or more than a loader would believe. */
  static Section ofCells(ByteBuffer page, ByteBuffer cells) {
    int size = page.remaining();
    if (size > cells.remaining() * CellLayout.BEST_RATIO) {
      return of(page, Compression.DEFLATE);
    }
    return isWorthIt(cells, size)
        ? new Section(cells, size, Coding.CELLS)
        : of(page, Compression.NONE);
  }

  static ByteBuffer join(List<ByteBuffer> parts) {
    int size = 0;
    for (ByteBuffer part : parts) {
      size = Math.addExact(size, part.remaining());
    }
    ByteBuffer all = ByteBuffer.allocate(size);
    parts.forEach(all::put);
    return all.flip();
  }

  /** Whether zstd's native library loads. */
  public static boolean hasZstd() {
    try {
      ZstdFrames.load();
      return true;
    } catch (ContentException e) {
      return false;
    }
  }

  /** The content, inflated. */
  public ByteBuffer content() {
    if (coding == Coding.ZSTD) {
      ZstdFrames.load();
    }
    ByteBuffer content =
        switch (coding) {
          case CELLS -> CellSection.inflate(stored, size);
          case NONE -> stored.remaining() == size ? stored.duplicate() : null;
          case DEFLATE -> DeflateSection.inflate(stored.duplicate(), size, true);
          case ZSTD -> ZstdSection.inflate(stored.duplicate(), size, true);
        };
    if (content == null) {
      throw new IllegalArgumentException("a section does not hold its " + size + " bytes");
    }
    return content;
  }

  /** The content of a zstd section that is on the heap, in a direct buffer of its size. */
  public Section inflatedInto(ByteBuffer target) {
    ZstdFrames.inflate(stored, target);
    return new Section(target, size, Coding.NONE);
  }

  /**
   * The section that {@link #of} would make of this one's content after an edit, which must keep
   * within some bytes. The editor gets a part that covers them, and where that part starts. This
   * section must be compressed with zstd.
   */
  public Section edited(int from, int to, ObjIntConsumer<ByteBuffer> editor) {
    byte[] bytes = new byte[stored.remaining()];
    stored.get(0, bytes);
    int first = from / ZstdFrames.FRAME;
    int count = (to - 1) / ZstdFrames.FRAME + 1 - first;
    int start = ZstdFrames.skip(bytes, 0, first);
    int end = ZstdFrames.skip(bytes, start, count);
    int offset = first * ZstdFrames.FRAME;
    ByteBuffer part =
        new Section(
                stored.slice(start, end - start),
                Math.min(count * ZstdFrames.FRAME, size - offset),
                coding)
            .content();
    editor.accept(part, offset);
    ByteBuffer packed =
        join(
            List.of(
                stored.slice(0, start),
                ZstdFrames.compress(part, ZstdFrames.FRAME),
                stored.slice(end, bytes.length - end)));
    Section edited = new Section(packed, size, coding);
    return isWorthIt(packed, size) ? edited : of(edited.content(), Compression.NONE);
  }

  private static boolean isWorthIt(ByteBuffer packed, int size) {
    return packed.remaining() < size - size / 16;
  }
}
