package dev.saggar.importers.internal.glyph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pipeline.Bitmap;
import java.awt.geom.AffineTransform;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * All that it takes to draw one picture of a glyph. Its bytes are an embedded picture of the font,
 * so the build can draw it again at any scale, and for any asset, without the font.
 *
 * @param unit the pixels to one of the font's units
 * @param left the pixels from the pen to the picture's left edge
 * @param top the pixels from the baseline down to its top
 */
record GlyphRecipe(
    Layer layer,
    boolean smooth,
    int width,
    int height,
    double unit,
    float left,
    float top,
    Backing backing,
    Outline outline) {
  private static final byte[] MAGIC = "\0saggar glyph\0".getBytes(UTF_8);
  private static final int FIELDS = 42;

  enum Layer {
    FILL,
    BACKING,
    FIELD
  }

  static boolean marks(byte[] bytes) {
    return bytes.length > MAGIC.length + FIELDS
        && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
  }

  static GlyphRecipe read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).position(MAGIC.length);
    return new GlyphRecipe(
        Layer.values()[in.get()],
        in.get() != 0,
        in.getChar(),
        in.getChar(),
        in.getDouble(),
        in.getFloat(),
        in.getFloat(),
        new Backing(in.getFloat(), in.getInt(), in.getFloat(), in.getFloat(), in.getInt()),
        Outline.read(in));
  }

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(MAGIC.length + FIELDS + outline.byteSize()).put(MAGIC);
    out.put((byte) layer.ordinal())
        .put((byte) (smooth ? 1 : 0))
        .putChar((char) width)
        .putChar((char) height);
    out.putDouble(unit).putFloat(left).putFloat(top);
    out.putFloat(backing.outline())
        .putInt(backing.outlineColor())
        .putFloat(backing.shadowX())
        .putFloat(backing.shadowY())
        .putInt(backing.shadowColor());
    outline.write(out);
    return out.array();
  }

  /** Draws it, stretched to a size. */
  Bitmap draw(int columns, int rows) {
    double across = (double) columns / width;
    double down = (double) rows / height;
    AffineTransform toPixels =
        new AffineTransform(unit * across, 0, 0, -unit * down, -left * across, -top * down);
    if (layer == Layer.FIELD) {
      return new Bitmap(
          columns, rows, DistanceField.draw(outline.toPath(toPixels), columns, rows), false);
    } else if (layer == Layer.BACKING) {
      return new Bitmap(
          columns,
          rows,
          backing
              .scaled((float) across, (float) down)
              .draw(outline, toPixels, columns, rows, smooth),
          true);
    }
    int[] pixels = outline.cover(toPixels, columns, rows, smooth);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] *= 0x01010101;
    }
    return new Bitmap(columns, rows, pixels, true);
  }
}
