package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The gzip and CCZ wrappers that cocos2d games put around pictures. */
final class Wrapper {
  private static final int CCZ_HEADER_SIZE = 16;

  /** The largest picture in RGBA, with its mipmaps. */
  private static final int MAX_SIZE = Bitmap.MAX_SIDE * Bitmap.MAX_SIDE / 2 * 11;

  /** What any wrapper may hold, and what each of its bytes adds to that. */
  private static final int FREE_SIZE = 128 << 20;

  private static final int MAX_RATIO = 256;

  /** Longer content is measured before it is given memory. */
  private static final int ONE_PASS_SIZE = 20 << 20;

  private Wrapper() {}

  /** The start of what a wrapper holds, or the file itself if that cannot be had. */
  static PictureFile peek(PictureFile file) {
    if (!isGzip(file) && !file.has(0, "CCZ!")) {
      return file;
    }
    try (InputStream content = content(file)) {
      return file.withBytes(content.readNBytes(Format.HEAD_SIZE));
    } catch (IOException e) {
      return file;
    }
  }

  /** What a wrapper holds, or the file itself if it has none. */
  static PictureFile open(PictureFile file, ImportContext context) {
    if (isGzip(file)) {
      return inflate(file);
    }
    if (!file.has(0, "CCZ!") && !file.has(0, "CCZp")) {
      return file;
    }
    file.require(0, CCZ_HEADER_SIZE);
    if (file.be16(4) != 0) {
      throw file.unsupported("CCZ compression method " + file.be16(4));
    }
    if (file.be16(6) > 2) {
      throw file.unsupported("CCZ version " + file.be16(6));
    }
    return inflate(file.has(0, "CCZp") ? CczCipher.decrypt(file, context) : file);
  }

  private static PictureFile inflate(PictureFile file) {
    PictureFile head = peek(file);
    // Without a picture's header there is no reason to trust the stream with memory.
    boolean wanted = Format.of(head) != null || Tga.hasHeader(head);
    try (InputStream content = content(file)) {
      byte[] bytes = content.readNBytes(wanted ? ONE_PASS_SIZE : Format.HEAD_SIZE);
      if (!wanted) {
        return file.withBytes(bytes);
      }
      int size = measure(file, content, bytes.length);
      return file.withBytes(size == bytes.length ? bytes : inflate(file, size));
    } catch (IOException e) {
      throw file.damaged(
          "its " + (isGzip(file) ? "gzip" : "CCZ") + " data is cut short or invalid");
    }
  }

  private static byte[] inflate(PictureFile file, int size) throws IOException {
    try (InputStream content = content(file)) {
      byte[] bytes = new byte[size];
      content.readNBytes(bytes, 0, size);
      return bytes;
    }
  }

  /** Reads on to the end, keeping nothing, and returns the whole size if that is allowed. */
  private static int measure(PictureFile file, InputStream rest, int read) throws IOException {
    long limit = Math.min(MAX_SIZE, FREE_SIZE + (long) MAX_RATIO * file.length());
    long declared = isGzip(file) ? Long.MAX_VALUE : file.be32(CCZ_HEADER_SIZE - 4);
    byte[] piece = new byte[1 << 14];
    long size = read;
    for (int got = 0; got >= 0; got = rest.read(piece)) {
      size += got;
      if (size > declared) {
        throw file.damaged("it inflates to more than the " + declared + " bytes that it declares");
      } else if (size > limit) {
        throw file.error(
            "picture-too-large",
            "the file inflates to more than " + (limit >> 20) + " MiB, the limit for its size",
            "export the picture as PNG");
      }
    }
    return (int) size;
  }

  private static boolean isGzip(PictureFile file) {
    return file.has(0, "\u001f\u008b\b");
  }

  private static InputStream content(PictureFile file) throws IOException {
    InputStream stream = new ByteArrayInputStream(file.bytes());
    if (isGzip(file)) {
      return new GZIPInputStream(stream);
    }
    stream.skipNBytes(CCZ_HEADER_SIZE);
    return new InflaterInputStream(stream);
  }
}
