package dev.saggar.importers.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Reads a WebP's first frame. TwelveMonkeys gets only the bare bit streams, because from a whole
 * file it would drop uncompressed alpha, apply the colour profile and ignore a frame's position.
 */
final class Webp {
  private static final int FIRST_CHUNK = 12;
  private static final int CHUNK_HEADER = 8;
  private static final int FRAME_HEADER = 16;
  private static final int LOSSLESS_MARK = 0x2F;

  private final PictureFile file;

  private Webp(PictureFile file) {
    this.file = file;
  }

  static Bitmap read(PictureFile file, ImportContext context) {
    Webp webp = new Webp(file);
    int end = (int) Math.min(file.length(), file.le32(4) + CHUNK_HEADER);
    int frame = webp.find("ANMF", FIRST_CHUNK, end);
    if (frame < 0) {
      return webp.still(FIRST_CHUNK, end);
    }
    if (webp.find("ANMF", webp.next(frame), end) >= 0) {
      file.warnOfFurther("frames", context);
    }
    return webp.onCanvas(frame);
  }

  private Bitmap onCanvas(int chunk) {
    int width = file.le24(FIRST_CHUNK + CHUNK_HEADER + 4) + 1;
    int height = file.le24(FIRST_CHUNK + CHUNK_HEADER + 7) + 1;
    file.checkFilledSize(width, height);
    int body = chunk + CHUNK_HEADER;
    int left = 2 * file.le24(body);
    int top = 2 * file.le24(body + 3);
    Bitmap frame = still(body + FRAME_HEADER, body + size(chunk));
    if (left + frame.width() > width || top + frame.height() > height) {
      throw file.damaged("its first frame lies outside the canvas");
    }
    int[] pixels = new int[width * height];
    for (int y = 0; y < frame.height(); y++) {
      System.arraycopy(
          frame.pixels(), y * frame.width(), pixels, (top + y) * width + left, frame.width());
    }
    return new Bitmap(width, height, pixels, false);
  }

  private Bitmap still(int start, int end) {
    int lossless = find("VP8L", start, end);
    if (lossless >= 0) {
      return decode("VP8L", body(lossless));
    }
    int lossy = find("VP8 ", start, end);
    if (lossy < 0) {
      throw file.damaged("it has no WebP pixels");
    }
    Bitmap bitmap = decode("VP8 ", body(lossy));
    Chroma.interpolate(bitmap);
    int alpha = find("ALPH", start, end);
    if (alpha >= 0) {
      addAlpha(bitmap, alpha);
    }
    return bitmap;
  }

  private void addAlpha(Bitmap bitmap, int chunk) {
    int width = bitmap.width();
    int[] pixels = bitmap.pixels();
    int flags = file.u8(chunk + CHUNK_HEADER);
    byte[] body = body(chunk);
    int[] alpha = new int[pixels.length];
    if ((flags & 3) == 1 && body.length > 0) {
      // The green channel of a lossless picture that has no header of its own.
      ByteBuffer stream = ByteBuffer.allocate(4 + body.length).order(ByteOrder.LITTLE_ENDIAN);
      stream.put((byte) LOSSLESS_MARK).putInt((width - 1) | (bitmap.height() - 1) << 14 | 1 << 28);
      int[] green = decode("VP8L", stream.put(body, 1, body.length - 1).array()).pixels();
      Arrays.setAll(alpha, i -> (green[i] >> 8) & 0xFF);
    } else if ((flags & 3) == 0 && body.length > alpha.length) {
      Arrays.setAll(alpha, i -> body[1 + i] & 0xFF);
    } else {
      throw file.damaged("its alpha channel is incomplete or invalid");
    }
    for (int i = 0; i < alpha.length; i++) {
      alpha[i] = (alpha[i] + predict(alpha, i, width, (flags >> 2) & 3)) & 0xFF;
      pixels[i] = Pixels.withAlpha(pixels[i], alpha[i]);
    }
  }

  private static int predict(int[] alpha, int at, int width, int filter) {
    if (filter == 0 || at == 0) {
      return 0;
    }
    if (at < width || (filter == 1 && at % width != 0)) {
      return alpha[at - 1];
    }
    if (filter == 2 || at % width == 0) {
      return alpha[at - width];
    }
    return Pixels.clamp(alpha[at - 1] + alpha[at - width] - alpha[at - width - 1]);
  }

  private Bitmap decode(String kind, byte[] stream) {
    boolean lossless = kind.equals("VP8L");
    int size = stream.length + (lossless ? RasterInput.LOOK_AHEAD : 0);
    ByteBuffer bare = ByteBuffer.allocate(FIRST_CHUNK + CHUNK_HEADER + size);
    bare.order(ByteOrder.LITTLE_ENDIAN).put(file.bytes(), 0, 4).putInt(bare.capacity() - 8);
    bare.put(("WEBP" + kind).getBytes(UTF_8)).putInt(size).put(stream);
    return Rasters.read(
        new WebPImageReaderSpi(),
        lossless ? RasterInput.lossless(bare.array()) : RasterInput.of(bare.array()),
        file);
  }

  /** Where the first chunk of a kind starts, or -1. */
  private int find(String kind, int start, int end) {
    for (int at = start; at <= end - CHUNK_HEADER; at = next(at)) {
      if (file.has(at, kind)) {
        return at;
      }
    }
    return -1;
  }

  private int next(int chunk) {
    return chunk + CHUNK_HEADER + (size(chunk) + 1) / 2 * 2;
  }

  private int size(int chunk) {
    file.require(chunk + CHUNK_HEADER, file.le32(chunk + 4));
    return (int) file.le32(chunk + 4);
  }

  private byte[] body(int chunk) {
    int start = chunk + CHUNK_HEADER;
    return Arrays.copyOfRange(file.bytes(), start, start + size(chunk));
  }
}
