package dev.saggar.build.internal.region;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.codecs.internal.Pixels;
import dev.saggar.codecs.internal.Resampling;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Measures regions, and later hands their pixels to pages. Pixels are kept in between while they
 * fit a budget; the rest are cut again from their pictures.
 */
public final class RegionPixels {

  private final Function<Picture, Bitmap> bitmaps;
  private final Map<Picture, Hash> drawings;
  private final boolean straight;

  private final Map<Region, MeasuredRegion> plain = new ConcurrentHashMap<>();
  private final Map<Region, MeasuredRegion> meshed = new ConcurrentHashMap<>();
  private final KeptPixels kept = new KeptPixels();

  /**
   * Starts with nothing measured.
   *
   * @param drawings gains each scalable picture as it is opened
   * @param straight whether pixels keep their straight colours, which their hashes then cover
   */
  public RegionPixels(
      Function<Picture, Bitmap> bitmaps, Map<Picture, Hash> drawings, boolean straight) {
    this.straight = straight;
    this.drawings = drawings;
    this.bitmaps = bitmaps;
  }

  /** Measures one asset's regions. Those that another asset shares are measured once. */
  public List<MeasuredRegion> measure(List<Region> regions, Function<Picture, Cutting> rules) {
    // Picture by picture, so that each is fetched once however its regions interleave.
    Map<Picture, List<Integer>> byPicture = new LinkedHashMap<>();
    for (int i = 0; i < regions.size(); i++) {
      byPicture.computeIfAbsent(regions.get(i).picture(), picture -> new ArrayList<>()).add(i);
    }
    MeasuredRegion[] results = new MeasuredRegion[regions.size()];
    byPicture.forEach(
        (picture, indices) -> {
          Cutting cutting = rules.apply(picture);
          Map<Region, MeasuredRegion> measured = cutting.spread() == null ? plain : meshed;
          Bitmap bitmap = null;
          for (int index : indices) {
            Region region = regions.get(index);
            MeasuredRegion result = measured.get(region);
            if (result == null) {
              bitmap = bitmap == null ? bitmaps.apply(picture) : bitmap;
              result = measure(region, bitmap, cutting);
              measured.put(region, result);
            }
            // An atlas plan tells uses apart by identity, so each gets its own, as from the cache.
            results[index] = result.at(result.scale());
          }
        });
    return List.of(results);
  }

  private MeasuredRegion measure(Region region, Bitmap bitmap, Cutting cutting) {
    Cutout cutout = new Cutout(bitmap, region);
    Rect whole = new Rect(0, 0, region.area().width(), region.area().height());
    boolean alone = cutting.standalone() || region.use() == Region.Use.WRAPPED;
    boolean trim = !alone && cutting.trim() && region.mesh() == null;
    Rect box = trim ? cutout.visibleBox() : whole;
    if (Math.max(box.width(), box.height()) > cutting.longestSide()) {
      alone = true;
      box = whole;
    }
    int[] pixels = cutout.take(box, straight);
    Cutting.Spread spread = cutting.spread();
    MeasuredRegion.Traced traced = null;
    // A page of its own may repeat, or have mipmaps that smear a pixel over all of it.
    boolean smears =
        region.use() == Region.Use.WRAPPED || (alone && spread != null && spread.mipmaps() > 0);
    if (spread != null && !smears && region.mesh() == null && !box.isEmpty()) {
      // A smaller variant stores what resampling spreads beyond the box, so the mesh reaches there.
      Rect room = spread.shrink() > 1 ? grown(box, spread.reach(), whole) : box;
      int[] roomy = room.equals(box) ? pixels : cutout.take(room, straight);
      Point origin = new Point(region.offset().x() + room.x(), region.offset().y() + room.y());
      Mesh mesh = MeshTracer.trace(roomy, room, spread.reach(), origin);
      if (mesh != null
          && (alone || Math.max(room.width(), room.height()) <= cutting.longestSide())) {
        traced = new MeasuredRegion.Traced(mesh, spread.shrink());
        box = room;
        pixels = roomy;
      }
    }
    Hash hash = Hash.of(pixels, box.width(), box.height());
    kept.offer(hash, pixels, box.width());
    Hash drawing = region.mesh() == null ? drawings.get(region.picture()) : null;
    return new MeasuredRegion(region, box, hash, alone, isOpaque(pixels), drawing, traced);
  }

  private static Rect grown(Rect box, int by, Rect within) {
    int left = Math.max(0, box.x() - by);
    int top = Math.max(0, box.y() - by);
    return new Rect(
        left,
        top,
        Math.min(within.width(), box.x() + box.width() + by) - left,
        Math.min(within.height(), box.y() + box.height() + by) - top);
  }

  /** The pixels of a region's box, upright. */
  public int[] take(MeasuredRegion region) {
    MeasuredRegion.Resize resize = region.resize();
    if (resize != null) {
      return region.drawing() == null ? resample(resize, region.box()) : redraw(region, resize);
    }
    int[] pixels = kept.take(region.hash());
    if (pixels != null) {
      return pixels;
    }
    Picture picture = region.region().picture();
    pixels = new Cutout(bitmaps.apply(picture), region.region()).take(region.box(), straight);
    if (!Hash.of(pixels, region.box().width(), region.box().height()).equals(region.hash())) {
      throw unrepeatable(picture);
    }
    return pixels;
  }

  /** The error for a picture that did not come out the same when it was needed again. */
  public static ContentException unrepeatable(Picture picture) {
    return new ContentException(
        "plugin-failure",
        Location.of(picture.file()),
        "the picture's "
            + (picture.label().isEmpty() ? "decoder" : "importer")
            + " gave other pixels the second time",
        "this is a fault in that code; please send its author the file");
  }

  /** The whole picture is drawn at the new size, so that its other regions find it there. */
  private int[] redraw(MeasuredRegion measured, MeasuredRegion.Resize size) {
    Region region = measured.region();
    Picture picture = region.picture();
    float across = region.rotated() ? measured.factorY() : measured.factorX();
    float down = region.rotated() ? measured.factorX() : measured.factorY();
    Picture drawn =
        new Picture(
            picture.file(),
            picture.embedded(),
            Math.max(1, Math.round(picture.width() * across)),
            Math.max(1, Math.round(picture.height() * down)));
    Rect area =
        new Rect(
            Math.round(region.area().x() * across),
            Math.round(region.area().y() * down),
            size.width(),
            size.height());
    Region part =
        new Region(
            drawn,
            region.use(),
            area,
            region.rotated(),
            Point.ZERO,
            0,
            0,
            region.tone(),
            null,
            region.upsideDown());
    return new Cutout(bitmaps.apply(drawn), part).take(measured.box(), straight);
  }

  private int[] resample(MeasuredRegion.Resize resize, Rect box) {
    Rect area = resize.original().region().area();
    Rect from = resize.original().box();
    int[] trimmed = take(resize.original());
    int[] whole = new int[area.width() * area.height()];
    for (int y = 0; y < from.height(); y++) {
      System.arraycopy(
          trimmed, y * from.width(), whole, (from.y() + y) * area.width() + from.x(), from.width());
    }
    boolean converts = straight && !resize.nearest();
    if (converts) {
      Arrays.setAll(whole, i -> Alpha.multiply(whole[i]));
    }
    Pixels source = Pixels.of(whole, area.width(), area.height());
    Pixels resized =
        resize.nearest()
            ? Resampling.nearest(source, resize.width(), resize.height())
            : Resampling.smooth(source, resize.width(), resize.height());
    int[] pixels = Cutout.crop(resized.toArray(), resize.width(), box);
    if (converts) {
      Arrays.setAll(pixels, i -> Alpha.divide(pixels[i]));
    }
    return pixels;
  }

  private static boolean isOpaque(int[] pixels) {
    for (int pixel : pixels) {
      if (pixel >>> 24 != 0xff) {
        return false;
      }
    }
    return true;
  }
}
