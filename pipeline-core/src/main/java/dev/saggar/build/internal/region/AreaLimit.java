package dev.saggar.build.internal.region;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Region;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Bounds the pixels that one asset has cut out. A rectangle costs its area however little of it
 * lies in the picture, and any number may overlap.
 */
public final class AreaLimit {
  private static final long FREE_PIXELS = 4096 * 4096;
  private static final int TIMES_THE_PICTURES = 16;

  /** A mesh's triangles are each tested against the pixels of their own rectangle. */
  private static final int TIMES_FOR_TRIANGLES = 16;

  private AreaLimit() {}

  /** Throws if the regions cover far more than their pictures hold. */
  public static void check(List<Region> regions, Location asset) {
    // Telling equal regions apart takes time, and few assets come near the limit without it.
    if (area(regions) <= FREE_PIXELS && triangles(regions) <= FREE_PIXELS) {
      return;
    }
    Set<Region> distinct = new HashSet<>(regions);
    long limit =
        FREE_PIXELS
            + TIMES_THE_PICTURES
                * distinct.stream()
                    .map(Region::picture)
                    .distinct()
                    .mapToLong(picture -> (long) picture.width() * picture.height())
                    .sum();
    check("frames, glyphs or tiles", area(distinct), limit, asset);
    check("triangles", triangles(distinct), TIMES_FOR_TRIANGLES * limit, asset);
  }

  private static void check(String parts, long pixels, long limit, Location asset) {
    if (pixels > limit) {
      throw new ContentException(
          "too-large",
          asset,
          "its "
              + parts
              + " span "
              + pixels
              + " pixels, and the limit for pictures of this size is "
              + limit,
          "check that it names the right picture, or export both again");
    }
  }

  private static long area(Collection<Region> regions) {
    long pixels = 0;
    for (Region region : regions) {
      pixels += (long) region.area().width() * region.area().height();
    }
    return pixels;
  }

  private static long triangles(Collection<Region> regions) {
    long pixels = 0;
    for (Region region : regions) {
      Mesh mesh = region.mesh();
      for (int i = 0; mesh != null && i < mesh.indices().size(); i += 3) {
        Point a = mesh.vertices().get(mesh.indices().get(i));
        Point b = mesh.vertices().get(mesh.indices().get(i + 1));
        Point c = mesh.vertices().get(mesh.indices().get(i + 2));
        pixels +=
            span(a.x(), b.x(), c.x(), region.area().width())
                * span(a.y(), b.y(), c.y(), region.area().height());
      }
    }
    return pixels;
  }

  private static long span(float a, float b, float c, int most) {
    return (long) Math.min(most, Math.max(a, Math.max(b, c)) - Math.min(a, Math.min(b, c)) + 2);
  }
}
