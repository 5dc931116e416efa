package dev.saggar.build.internal.export;

import dev.saggar.build.internal.atlas.PagePainter;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.export.Canvas;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The recipe of one PNG: steps on a clear raster, and a key that covers them. */
final class Painting implements Canvas {
  private static final int BLEED = 2;

  private final PlacedPack from;
  private final Rect bounds;
  private final boolean premultiplied;
  private final Encoder key;
  private final List<Consumer<Raster>> steps = new ArrayList<>();
  private boolean bleeds;

  Painting(String name, PlacedPack from, int width, int height, boolean premultiplied) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    checkSize(name, width, height);
    this.from = from;
    this.premultiplied = premultiplied;
    bounds = new Rect(0, 0, width, height);
    bleeds = !premultiplied;
    key = new Encoder().text("png").integer(width).integer(height).flag(premultiplied);
  }

  static void checkSize(String name, float width, float height) {
    if (Math.max(width, height) > Bitmap.MAX_SIDE) {
      throw new ContentException(
          "too-large",
          Location.of(name),
          "this would be exported as "
              + Math.round(width)
              + " by "
              + Math.round(height)
              + " pixels, and no side may be over "
              + Bitmap.MAX_SIDE,
          "split it, or choose a lower scale");
    }
  }

  /** Paints a whole page. Frames that must be turned the other way are handed over upside down. */
  void drawPage(PagePlan page, boolean anticlockwise) {
    bleeds &= page.style().filter() != Page.Filter.DISTANCE_FIELD;
    key.text("page")
        .wide(page.sharedId())
        .flag(anticlockwise)
        .list(page.slots(), slot -> key.hash(slot.content().hash()));
    steps.add(
        raster -> {
          for (PagePlan.Slot slot : page.slots()) {
            int[] pixels = from.pixels(slot.content());
            int[] turned = anticlockwise && slot.rotated() ? reversed(pixels) : pixels;
            PagePainter.paint(
                page, List.of(slot), region -> turned, IntBuffer.wrap(raster.pixels()), 0);
          }
        });
  }

  private static int[] reversed(int[] pixels) {
    int[] result = new int[pixels.length];
    Arrays.setAll(result, i -> pixels[pixels.length - 1 - i]);
    return result;
  }

  @Override
  public void draw(int region, int x, int y, Rect clip) {
    note("draw", clip);
    from.region(region)
        .ifPresent(
            content -> {
              key.hash(content.hash()).integer(x).integer(y);
              steps.add(
                  raster -> raster.draw(from.pixels(content), content.box().width(), x, y, clip));
            });
  }

  @Override
  public void extrude(Rect area, int pixels) {
    note("extrude", area);
    key.integer(Objects.checkIndex(pixels, Bitmap.MAX_SIDE));
    if (!area.isEmpty()) {
      steps.add(raster -> raster.extrude(area, pixels));
    }
  }

  /** A wrong rectangle fails now, while the exporter can be blamed. */
  private void note(String step, Rect area) {
    Objects.checkFromIndexSize(area.x(), area.width(), bounds.width());
    Objects.checkFromIndexSize(area.y(), area.height(), bounds.height());
    key.text(step).integer(area.x()).integer(area.y()).integer(area.width()).integer(area.height());
  }

  Hash key() {
    return key.toHash();
  }

  byte[] toPng() {
    Raster raster = new Raster(bounds.width(), bounds.height());
    steps.forEach(step -> step.accept(raster));
    if (premultiplied) {
      raster.premultiply();
    } else if (bleeds) {
      raster.bleed(BLEED);
    }
    return Png.encode(raster);
  }
}
