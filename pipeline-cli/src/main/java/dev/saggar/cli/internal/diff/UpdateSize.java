package dev.saggar.cli.internal.diff;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a binary difference, as stores make them. Both files are cut into pieces at places that
 * their bytes choose, and the pieces that only the new one has are compressed.
 */
final class UpdateSize {
  /** Pieces grow with the file, so that there are about this many at most. */
  private static final int MOST_PIECES = 1 << 19;

  /** What a patch takes to copy a run of the old file. */
  private static final int COPY = 8;

  private static final long[] GEAR = new SplittableRandom(1).longs(256).toArray();

  private interface Pieces {
    void accept(long hash, byte[] bytes, int length) throws IOException;
  }

  private long copies;
  private boolean copying;

  private UpdateSize() {}

  /** With no {@code before}, all is new. */
  static long of(@Nullable Path before, Path after) throws IOException {
    if (before != null && Files.mismatch(before, after) < 0) {
      return 0;
    }
    long size = Math.max(before == null ? 0 : Files.size(before), Files.size(after));
    int bits = Math.max(6, 64 - Long.numberOfLeadingZeros(size / MOST_PIECES));
    Set<Long> known = new HashSet<>();
    if (before != null) {
      cut(before, bits, (hash, bytes, length) -> known.add(hash));
    }
    return new UpdateSize().measure(after, bits, known);
  }

  private long measure(Path file, int bits, Set<Long> known) throws IOException {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try {
      try (OutputStream fresh =
          new DeflaterOutputStream(OutputStream.nullOutputStream(), deflater)) {
        cut(
            file,
            bits,
            (hash, bytes, length) -> {
              boolean old = known.contains(hash);
              copies += old && !copying ? 1 : 0;
              copying = old;
              fresh.write(bytes, 0, old ? 0 : length);
            });
      }
      return deflater.getBytesWritten() + COPY * copies;
    } finally {
      deflater.end();
    }
  }

  private static void cut(Path file, int bits, Pieces pieces) throws IOException {
    byte[] buffer = new byte[1 << 16];
    byte[] piece = new byte[8 << bits];
    int length = 0;
    long recent = 0;
    long hash = 0;
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        for (int i = 0; i < count; i++) {
          long gear = GEAR[buffer[i] & 0xff];
          piece[length++] = buffer[i];
          recent = (recent << 4) + gear;
          hash = Long.rotateLeft(hash, 23) * 0x9E3779B97F4A7C15L + gear;
          if (length == piece.length || (recent >>> (64 - bits) == 0 && length > 1 << (bits - 2))) {
            pieces.accept(hash, piece, length);
            length = 0;
            hash = 0;
          }
        }
      }
    }
    pieces.accept(hash, piece, length);
  }
}
