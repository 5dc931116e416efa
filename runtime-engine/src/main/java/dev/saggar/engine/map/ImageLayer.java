package dev.saggar.engine.map;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Pack;

/** Draws a layer's picture, as many times as the view needs if it repeats. */
final class ImageLayer implements LayerView.Content {
  /** More copies than this are only a pixel or two on any screen, so fewer, larger ones will do. */
  private static final double MAX_COPIES = 1 << 22;

  private final Layer layer;
  private final PackTextures textures;
  private final Pack pack;
  private final Copies columns = new Copies();
  private final Copies rows = new Copies();
  private final Affine scale = new Affine();
  private final Bounds pixels = new Bounds();

  /** Where the copies are along one axis. */
  private static final class Copies {
    double first;
    double step;
    double count;

    void set(boolean repeats, double size, double from, double to, double growth) {
      if (!repeats) {
        first = 0;
        step = size;
        count = 1;
      } else if (size == 1) {
        // A strip of one pixel, such as a sky's gradient, looks the same stretched.
        first = Math.floor(from) - 1;
        step = Math.ceil(to) + 1 - first;
        count = 1;
      } else {
        step = size * growth;
        first = Math.floor(from / step) * step;
        // Very far from the origin, rounding can put the first a long way before the view.
        count = Math.min(Math.ceil((to - first) / step), Math.ceil((to - from) / step) + 1);
      }
    }
  }

  ImageLayer(Layer layer, PackTextures textures, Pack pack) {
    this.layer = layer;
    this.textures = textures;
    this.pack = pack;
  }

  @Override
  public void paint(Pen pen) {
    if (layer.imageRegion() < 0) {
      return;
    }
    TextureRegion picture = textures.region(pack, layer.imageRegion());
    if (picture.visibleBounds(pixels).isEmpty()) {
      return;
    }
    // Only damage makes a picture far smaller than its own pixels, and its copies would pile up.
    boolean repeatsX = layer.repeatsX() && pixels.width() <= 2 * picture.width();
    boolean repeatsY = layer.repeatsY() && pixels.height() <= 2 * picture.height();
    double growth = 1;
    do {
      columns.set(repeatsX, picture.width(), pen.view.left, pen.view.right, growth);
      rows.set(repeatsY, picture.height(), pen.view.top, pen.view.bottom, growth);
      growth *= 2;
    } while (columns.count * rows.count > MAX_COPIES);
    // A damaged size or offset can make either count NaN or 0, and leave the other huge.
    if (!(columns.count * rows.count >= 1)) {
      return;
    }
    scale
        .reset()
        .scale((float) (columns.step / picture.width()), (float) (rows.step / picture.height()));
    for (int row = 0; row < rows.count; row++) {
      for (int column = 0; column < columns.count; column++) {
        pen.draw(
            picture, scale, columns.first + column * columns.step, rows.first + row * rows.step);
      }
    }
  }
}
