package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import java.io.ByteArrayOutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads JPEG through stb. Given a file with parts missing, stb reports nothing and returns
 * uninitialised memory, so the segments are checked first.
 */
final class Jpeg {
  private static final int PROGRESSIVE = 0xC2;
  private static final int HUFFMAN_TABLE = 0xC4;
  private static final int FIRST_RESTART = 0xD0;
  private static final int END = 0xD9;
  private static final int SCAN = 0xDA;
  private static final int RESTART_INTERVAL = 0xDD;
  private static final int EXIF = 0xE1;
  private static final int ADOBE = 0xEE;

  /** Encoders write about ten. A scan of a few bytes can cost a pass over the whole picture. */
  private static final int MAX_SCANS = 256;

  /** An Adobe segment that says "CMYK". Without one, stb takes four channels for YCbCr and junk. */
  private static final byte[] CMYK_SEGMENT = {
    -1, (byte) ADOBE, 0, 14, 'A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, 0
  };

  /**
   * A line count of the wrong length, which stb rejects. If it accepts a file that ends in this,
   * then it has given up earlier without saying so.
   */
  private static final byte[] BAD_SEGMENT = {-1, (byte) 0xDC, 0, 2};

  private final PictureFile file;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private @Nullable JpegFrame frame;
  private @Nullable Orientation orientation;
  private int restartInterval;
  private int scans;
  private boolean adobe;

  private Jpeg(PictureFile file) {
    this.file = file;
  }

  static boolean marks(PictureFile file) {
    return file.has(0, "\u00ff\u00d8\u00ff") && file.length() > 3 && file.u8(3) >= 0xC0;
  }

  static Bitmap read(PictureFile file) {
    return new Jpeg(file).read();
  }

  /**
   * The size of a JPEG that lies within another file; 0 if none starts there, or it has only
   * tables.
   */
  static long declaredPixels(PictureFile file, int start) {
    if (!file.has(start, "\u00ff\u00d8")) {
      return 0;
    }
    Jpeg jpeg = new Jpeg(file);
    for (int at = jpeg.nextMarker(start + 2); file.u8(at + 1) != END; ) {
      int marker = file.u8(at + 1);
      if (marker >= 0xC0 && marker <= 0xCF && marker != HUFFMAN_TABLE) {
        return (long) file.be16(at + 5) * file.be16(at + 7);
      }
      at = jpeg.nextMarker(jpeg.isRestart(at) ? at + 2 : at + 2 + file.be16(at + 2));
    }
    return 0;
  }

  private Bitmap read() {
    int at = nextMarker(2);
    while (file.u8(at + 1) != END) {
      at = nextMarker(isRestart(at) ? at + 2 : readSegment(at));
    }
    frame().checkComplete();
    try (Stb stb = new Stb(kept.size() + CMYK_SEGMENT.length + BAD_SEGMENT.length + 2)) {
      stb.input().put(file.bytes(), 0, 2);
      if (frame().componentCount() == 4 && !adobe) {
        stb.input().put(CMYK_SEGMENT);
      }
      int end = stb.input().put(kept.toByteArray()).position();
      stb.input().put(BAD_SEGMENT);
      if (stb.succeeds()) {
        throw file.damaged("some of its JPEG tables or pixels are invalid");
      }
      stb.input().position(end).put(file.bytes(), at, 2);
      return Objects.requireNonNullElse(orientation, Orientation.UPRIGHT).upright(stb.decode(file));
    }
  }

  /** Returns where the segment ends. Stray bytes between segments are dropped, as in libjpeg. */
  private int readSegment(int at) {
    int marker = file.u8(at + 1);
    int body = at + 4;
    int end = at + 2 + Math.max(2, file.be16(at + 2));
    file.require(at, end - at);
    switch (marker) {
      case 0xC0, 0xC1, PROGRESSIVE -> frame = new JpegFrame(file, body);
      case 0xC3, 0xC5, 0xC6, 0xC7 -> throw file.unsupported("lossless or hierarchical JPEG");
      case 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF -> throw file.unsupported("arithmetic-coded JPEG");
      case RESTART_INTERVAL -> restartInterval = file.be16(body);
      case ADOBE -> adobe |= file.has(body, "Adobe");
      case SCAN -> end = readScan(body, end);
      case EXIF -> {
        if (orientation == null && end - body > 6 && file.has(body, "Exif\0")) {
          orientation = new TiffDirectory(file, body + 6, end).orientation();
        }
      }
      default -> {}
    }
    kept.write(file.bytes(), at, end - at);
    return end;
  }

  private int readScan(int header, int data) {
    if (++scans > MAX_SCANS) {
      throw file.error(
          "picture-too-large", "the JPEG has more than " + MAX_SCANS + " scans", "export it again");
    }
    int restarts = 0;
    int end = nextMarker(data);
    while (isRestart(end)) {
      restarts++;
      end = nextMarker(end + 2);
    }
    int units = frame().noteScan(header);
    if (restartInterval > 0 && restarts < (units - 1) / restartInterval) {
      throw file.damaged("part of the scan at byte " + data + " is missing");
    }
    return end;
  }

  private JpegFrame frame() {
    if (frame == null) {
      throw file.damaged("it has no JPEG frame header");
    }
    return frame;
  }

  private boolean isRestart(int at) {
    return (file.u8(at + 1) & ~7) == FIRST_RESTART;
  }

  private int nextMarker(int from) {
    byte[] bytes = file.bytes();
    for (int at = from; at < bytes.length - 1; at++) {
      if (bytes[at] == -1 && bytes[at + 1] != 0 && bytes[at + 1] != -1) {
        return at;
      }
    }
    throw file.damaged("it ends after " + bytes.length + " bytes, before the end of the JPEG");
  }
}
