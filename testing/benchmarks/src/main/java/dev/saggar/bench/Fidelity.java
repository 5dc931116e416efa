package dev.saggar.bench;

import dev.saggar.codecs.TexelFormat;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.TextureFormat;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * How close a pack's regions are to those of a lossless build, decoded here and not taken from the
 * pack's own figures.
 *
 * @param overall the peak signal-to-noise ratio over all visible pixels
 * @param worst that of the worst region
 */
record Fidelity(double overall, double worst) {
  /** Decodes each page once, while there is memory for it. */
  private static final class Texels {
    private final Pack pack;
    private final Map<Integer, SoftReference<int[]>> pages = new HashMap<>();

    Texels(Pack pack) {
      this.pack = pack;
    }

    int[] upright(int region) {
      Regions all = pack.regions();
      int[] page = page(all.page(region));
      int stride = pack.page(all.page(region)).width();
      int width = all.width(region);
      int height = all.height(region);
      int start = all.y(region) * stride + all.x(region);
      boolean turned = all.isRotated(region);
      int[] pixels = new int[width * height];
      Arrays.setAll(
          pixels,
          i ->
              page[
                  start
                      + (turned
                          ? i % width * stride + height - 1 - i / width
                          : i / width * stride + i % width)]);
      return pixels;
    }

    private int[] page(int number) {
      int[] pixels = pages.containsKey(number) ? pages.get(number).get() : null;
      if (pixels == null) {
        Page page = pack.page(number);
        byte[] bytes = new byte[(int) page.byteSize()];
        page.pixels().get(bytes);
        TexelFormat etc2 = page.isOpaque() ? TexelFormat.ETC2_RGB : TexelFormat.ETC2_RGBA;
        TexelFormat format =
            page.format() == TextureFormat.ETC2
                ? etc2
                : TexelFormat.packed(4, 0xff, 0xff00, 0xff0000, 0xff000000);
        pixels = format.decode(bytes, 0, page.width(), page.height());
        pages.put(number, new SoftReference<>(pixels));
      }
      return pixels;
    }
  }

  /** Of the first variants. */
  static Fidelity of(Pack lossy, Pack exact) {
    Texels got = new Texels(lossy);
    Texels wanted = new Texels(exact);
    BitSet seen = new BitSet();
    long errors = 0;
    long pixels = 0;
    double worst = Double.POSITIVE_INFINITY;
    for (Entry entry : lossy.entries()) {
      for (int local = 0; local < entry.regionCount(); local++) {
        int region = entry.region(local);
        if (lossy.regions().page(region) >= 0 && !seen.get(region)) {
          seen.set(region);
          int[] source = wanted.upright(exact.entry(entry.name()).region(local));
          long error = squaredError(source, got.upright(region));
          long visible = Arrays.stream(source).filter(pixel -> pixel >>> 24 != 0).count();
          worst = Math.min(worst, psnr(error, visible));
          errors += error;
          pixels += visible;
        }
      }
    }
    return new Fidelity(psnr(errors, pixels), worst);
  }

  /** With colour held to alpha, as it is drawn. */
  private static long squaredError(int[] source, int[] decoded) {
    long error = 0;
    for (int i = 0; i < source.length; i++) {
      for (int shift = 0; shift < 32; shift += 8) {
        int miss =
            Math.min(decoded[i] >>> shift & 0xff, decoded[i] >>> 24) - (source[i] >>> shift & 0xff);
        error += (long) miss * miss;
      }
    }
    return error;
  }

  private static double psnr(long error, long pixels) {
    return error == 0
        ? Double.POSITIVE_INFINITY
        : 10 * Math.log10(255.0 * 255 * 4 * pixels / error);
  }
}
