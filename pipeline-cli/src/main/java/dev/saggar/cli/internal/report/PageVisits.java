package dev.saggar.cli.internal.report;

import dev.saggar.cli.internal.picture.PageImage;
import dev.saggar.cli.internal.picture.Raster;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.TextureFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * Decodes each stored page once for all who look at it, as many at a time as the heap has room for.
 */
final class PageVisits {
  /** Equal for the pages that variants and atlases share. */
  record Stored(
      String pack, long offset, TextureFormat format, boolean opaque, int width, int height) {
    static Stored of(Pack variant, int number) {
      Page page = variant.page(number);
      return new Stored(
          variant.name(),
          page.isBorrowed() ? page.sharedId() : page.offsetInPack(),
          page.format(),
          page.isOpaque(),
          page.width(),
          page.height());
    }
  }

  private record Visit(Pack variant, int page, List<Consumer<Raster>> visitors) {}

  /** The stored bytes, the decoded pixels, and a copy of them. */
  private static final int BYTES_FOR_A_PIXEL = 12;

  private final Map<Stored, Visit> visits = new LinkedHashMap<>();

  /** The visitor is called on any thread, and must not change or keep the pixels. */
  void add(Pack variant, int page, Consumer<Raster> visitor) {
    visits
        .computeIfAbsent(
            Stored.of(variant, page), key -> new Visit(variant, page, new ArrayList<>()))
        .visitors
        .add(visitor);
  }

  /** Makes the visits that were added since the last call. */
  void run() {
    int megabytes = (int) Math.min(1 << 20, (Runtime.getRuntime().maxMemory() / 3) >> 20);
    Semaphore room = new Semaphore(megabytes);
    List.copyOf(visits.entrySet()).parallelStream()
        .forEach(
            one -> {
              long pixels = (long) one.getKey().width * one.getKey().height;
              int needed = (int) Math.min(megabytes, (BYTES_FOR_A_PIXEL * pixels) >> 20);
              room.acquireUninterruptibly(needed);
              try {
                Raster raster = PageImage.decode(one.getValue().variant, one.getValue().page);
                one.getValue().visitors.forEach(visitor -> visitor.accept(raster));
              } finally {
                room.release(needed);
              }
            });
    visits.clear();
  }
}
