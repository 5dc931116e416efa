package dev.saggar.build.internal.region;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.Tone;

/** A region's area taken out of its picture: upright, with its tone and its mesh applied. */
final class Cutout {
  private final int width;
  private final int height;
  private final int[] pixels;
  private final boolean premultiplied;
  private final boolean isField;

  Cutout(Bitmap bitmap, Region region) {
    Rect area = region.area();
    Tone tone = region.tone();
    Mesh mesh = region.mesh();
    width = area.width();
    height = area.height();
    isField = tone instanceof Tone.DistanceField;
    premultiplied =
        tone instanceof Tone.Premultiplied
            || (bitmap.premultiplied() && !(tone instanceof Tone.Channels));
    boolean untouched =
        area.x() == 0
            && area.y() == 0
            && width == bitmap.width()
            && height == bitmap.height()
            && !region.rotated()
            && !region.upsideDown()
            && mesh == null
            && tone instanceof Tone.Plain;
    pixels = untouched ? bitmap.pixels() : copy(bitmap, region);
    if (mesh != null) {
      MeshMask.clearOutside(pixels, width, height, mesh, region.offset());
    }
  }

  /** The smallest rectangle around the pixels that have any alpha. */
  Rect visibleBox() {
    int top = 0;
    while (top < height && isClear(top)) {
      top++;
    }
    if (top == height) {
      return new Rect(0, 0, 0, 0);
    }
    int bottom = height;
    while (isClear(bottom - 1)) {
      bottom--;
    }
    int left = width;
    int right = 0;
    for (int y = top; y < bottom; y++) {
      int row = y * width;
      int x = 0;
      while (x < left && pixels[row + x] >>> 24 == 0) {
        x++;
      }
      left = x;
      x = width;
      while (x > right && pixels[row + x - 1] >>> 24 == 0) {
        x--;
      }
      right = x;
    }
    return new Rect(left, top, right - left, bottom - top);
  }

  static int[] crop(int[] pixels, int width, Rect box) {
    int[] result = new int[box.width() * box.height()];
    for (int y = 0; y < box.height(); y++) {
      System.arraycopy(
          pixels, (box.y() + y) * width + box.x(), result, y * box.width(), box.width());
    }
    return result;
  }

  /** Clear pixels are 0, whatever colour they had. */
  int[] take(Rect box, boolean straight) {
    int[] result = crop(pixels, width, box);
    for (int i = 0; i < result.length && !isField; i++) {
      int pixel = result[i];
      if (pixel >>> 24 != 0xff && pixel != 0) {
        result[i] =
            straight
                ? straighten(pixel)
                : premultiplied ? Alpha.clamp(pixel) : Alpha.multiply(pixel);
      }
    }
    return result;
  }

  private int straighten(int pixel) {
    return premultiplied || pixel >>> 24 == 0 ? Alpha.divide(pixel) : pixel;
  }

  private boolean isClear(int y) {
    int any = 0;
    for (int i = y * width, end = i + width; i < end; i++) {
      any |= pixels[i];
    }
    return any >>> 24 == 0;
  }

  private static int[] copy(Bitmap bitmap, Region region) {
    Rect area = region.area();
    boolean rotated = region.rotated();
    int[] result = new int[area.width() * area.height()];
    for (int y = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++) {
        long sourceX = (long) area.x() + (rotated ? area.height() - 1 - y : x);
        long sourceY = (long) area.y() + (rotated ? x : y);
        if (sourceX >= 0 && sourceY >= 0 && sourceX < bitmap.width() && sourceY < bitmap.height()) {
          int at = y * area.width() + x;
          result[region.upsideDown() ? result.length - 1 - at : at] =
              toned(bitmap.pixels()[(int) (sourceY * bitmap.width() + sourceX)], region.tone());
        }
      }
    }
    return result;
  }

  private static int toned(int pixel, Tone tone) {
    if (tone instanceof Tone.ColorKey key) {
      return pixel == Integer.reverseBytes((key.rgb() << 8) | 0xff) ? 0 : pixel;
    }
    if (tone instanceof Tone.Channels channels) {
      int color =
          channels.color() == Tone.Channel.SAME
              ? pixel & 0xffffff
              : channel(pixel, channels.color()) * 0x010101;
      return (channel(pixel, channels.alpha()) << 24) | color;
    }
    return pixel;
  }

  private static int channel(int pixel, Tone.Channel channel) {
    return switch (channel) {
      case RED -> pixel & 0xff;
      case GREEN -> (pixel >>> 8) & 0xff;
      case BLUE -> (pixel >>> 16) & 0xff;
      case ALPHA, SAME -> pixel >>> 24;
      case FULL -> 0xff;
    };
  }
}
