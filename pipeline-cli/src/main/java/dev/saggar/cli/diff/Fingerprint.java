package dev.saggar.cli.diff;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.cli.picture.PageImage;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.TextureFormat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Enough of a region to tell whether another shows the same, wherever each lies. It is small, so a
 * pack's pages need not be in memory together.
 *
 * <p>A pack does not keep the source of a lossy page. Two regions that went through the encoder in
 * the same way are equal if their sources were, and are compared exactly. Others are compared by
 * their patches' mean colours, which an encoder keeps much better than it keeps single pixels.
 */
final class Fingerprint {
  enum Match {
    SAME,
    WITHIN_NOISE,
    OTHER_PIXELS,
    OTHER_GEOMETRY
  }

  private record Geometry(
      int width,
      int height,
      float left,
      float top,
      float fullWidth,
      float fullHeight,
      float scaleX,
      float scaleY) {}

  /** All that decides, beside its source, what a region's pixels decode to. */
  private record Encoding(
      TextureFormat format, boolean opaque, boolean rotated, int phaseX, int phaseY) {
    static final Encoding EXACT = new Encoding(TextureFormat.RGBA8, false, false, 0, 0);

    /** How far, out of 255, this format moved a patch's mean in real art, with a margin. */
    int drift() {
      return switch (format) {
        case RGBA8 -> 0;
        case RGBA4444, RGB565 -> 9;
        case ETC2 -> 20;
        case ASTC_4X4 -> 10;
        case ASTC_6X6 -> 22;
        case ASTC_8X8 -> 50;
      };
    }
  }

  private static final int PATCH = 8;
  private static final int DITHER_PERIOD = 4;

  private final Geometry geometry;
  private final Encoding encoding;
  private final Hash hash;

  /** Four for each patch: its channels, each summed over its pixels. */
  private final short[] sums;

  private Fingerprint(Geometry geometry, Encoding encoding, int[] pixels) {
    this.geometry = geometry;
    this.encoding = encoding;
    hash = Hash.of(pixels, geometry.width, geometry.height);
    sums = new short[4 * patches(geometry.width) * patches(geometry.height)];
    for (int i = 0; i < pixels.length; i++) {
      int patch = i / geometry.width / PATCH * patches(geometry.width) + i % geometry.width / PATCH;
      for (int channel = 0; channel < 4; channel++) {
        sums[4 * patch + channel] += (short) (pixels[i] >>> (8 * channel) & 0xff);
      }
    }
  }

  /** By the regions' ids. */
  static List<Fingerprint> ofRegions(Pack pack) {
    Regions regions = pack.regions();
    Fingerprint[] prints = new Fingerprint[regions.count()];
    IntStream.range(0, prints.length)
        .boxed()
        .collect(Collectors.groupingBy(regions::page))
        .entrySet()
        .parallelStream()
        .forEach(
            onPage -> {
              PageImage image = new PageImage(pack, onPage.getKey());
              for (int region : onPage.getValue()) {
                prints[region] =
                    new Fingerprint(
                        geometry(regions, region), encoding(pack, region), image.trimmed(region));
              }
            });
    return Arrays.asList(prints);
  }

  Match match(Fingerprint other) {
    if (!geometry.equals(other.geometry)) {
      return Match.OTHER_GEOMETRY;
    } else if (hash.equals(other.hash)) {
      return Match.SAME;
    } else if (encoding.equals(other.encoding)) {
      return Match.OTHER_PIXELS;
    }
    return drift(other) <= encoding.drift() + other.encoding.drift()
        ? Match.WITHIN_NOISE
        : Match.OTHER_PIXELS;
  }

  /** The most that a patch's mean differs. An edge's smaller patches are noisier, so weigh less. */
  private double drift(Fingerprint other) {
    int columns = patches(geometry.width);
    double most = 0;
    for (int i = 0; i < sums.length; i++) {
      int width = Math.min(PATCH, geometry.width - i / 4 % columns * PATCH);
      int height = Math.min(PATCH, geometry.height - i / 4 / columns * PATCH);
      most = Math.max(most, Math.abs(sums[i] - other.sums[i]) / Math.sqrt(width * height) / PATCH);
    }
    return most;
  }

  private static int patches(int side) {
    return (side + PATCH - 1) / PATCH;
  }

  private static Geometry geometry(Regions regions, int region) {
    boolean visible = regions.page(region) >= 0;
    return new Geometry(
        visible ? regions.width(region) : 0,
        visible ? regions.height(region) : 0,
        regions.left(region),
        regions.top(region),
        regions.fullWidth(region),
        regions.fullHeight(region),
        regions.scaleX(region),
        regions.scaleY(region));
  }

  private static Encoding encoding(Pack pack, int region) {
    Regions regions = pack.regions();
    if (regions.page(region) < 0) {
      return Encoding.EXACT;
    }
    Page page = pack.page(regions.page(region));
    // The 16-bit formats have no blocks, but their dither has a pattern.
    int block = Math.max(page.format().blockSide(), DITHER_PERIOD);
    return page.format() == TextureFormat.RGBA8
        ? Encoding.EXACT
        : new Encoding(
            page.format(),
            page.isOpaque(),
            regions.isRotated(region),
            regions.x(region) % block,
            regions.y(region) % block);
  }
}
