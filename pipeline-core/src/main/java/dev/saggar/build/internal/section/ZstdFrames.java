package dev.saggar.build.internal.section;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.util.Native;
import dev.saggar.build.internal.disk.ScratchFolder;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Compresses content as a run of zstd frames, each of which stands alone. That costs a little in
 * size, and lets a repainted sprite redo one frame instead of its whole page.
 */
final class ZstdFrames {
  /** The content of each frame but the last. */
  static final int FRAME = 1 << 20;

  /** For content that is never edited, and of which a whole frame would be a large update. */
  static final int SHORT_FRAME = 1 << 17;

  private static final int LEVEL = 3;

  private ZstdFrames() {}

  /** Unless it is installed, the library is first copied to a disk that may be full. */
  static void load() {
    try {
      // The first says why it fails. The second fails for good, if it did once.
      Native.load();
      Zstd.compressBound(0);
    } catch (LinkageError e) {
      throw new ContentException(
          "encoder-failure",
          Location.of(ScratchFolder.parent().toString()),
          "cannot load zstd's native library: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          "check that the temporary folder is writable and has room, or compress with deflate");
    }
  }

  static ByteBuffer compress(ByteBuffer content, int frameSize) {
    load();
    ByteBuffer source = direct(content);
    int size = source.remaining();
    ByteBuffer frame =
        ByteBuffer.allocateDirect((int) Zstd.compressBound(Math.min(size, frameSize)));
    List<ByteBuffer> frames = new ArrayList<>();
    try (ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(LEVEL)) {
      for (int at = 0; at < size; at += frameSize) {
        int length =
            zstd.compressDirectByteBuffer(
                frame, 0, frame.capacity(), source, at, Math.min(frameSize, size - at));
        frames.add(ByteBuffer.allocate(length).put(0, frame, 0, length));
      }
    }
    return Section.join(frames);
  }

  /** Fills a direct buffer exactly. */
  static void inflate(ByteBuffer stored, ByteBuffer target) {
    load();
    try (ZstdDecompressCtx zstd = new ZstdDecompressCtx()) {
      if (zstd.decompressByteArrayToDirectByteBuffer(
              target, 0, target.limit(), stored.array(), stored.arrayOffset(), stored.limit())
          != target.limit()) {
        throw new IllegalArgumentException("the frames hold too little");
      }
    } catch (ZstdException e) {
      throw new IllegalArgumentException("these are no zstd frames", e);
    }
  }

  /** Where the frame after some number of them starts. */
  static int skip(byte[] stored, int start, int frames) {
    load();
    int at = start;
    try {
      for (int i = 0; i < frames; i++) {
        at += (int) Zstd.findFrameCompressedSize(stored, at);
      }
    } catch (ZstdException e) {
      throw new IllegalArgumentException("these are no zstd frames", e);
    }
    return at;
  }

  private static ByteBuffer direct(ByteBuffer bytes) {
    return bytes.isDirect()
        ? bytes.slice()
        : ByteBuffer.allocateDirect(bytes.remaining()).put(bytes).flip();
  }
}
