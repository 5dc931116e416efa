package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.util.List;

/** The limit on what a build reads, and on the pages that it puts in one pack. */
public final class PackSize {
  private static final long MAX_BYTES = 16L << 30;

  private PackSize() {}

  /** Throws before any file is read. One that is too large by itself has an error of its own. */
  public static void checkFiles(AssetTree tree, List<String> names) {
    long bytes = 0;
    for (String name : names) {
      long size = tree.size(name);
      bytes += size > AssetTree.MAX_FILE_SIZE ? 0 : size;
      if (bytes > MAX_BYTES) {
        throw new ContentException(
            "too-large",
            Location.of(name),
            "with this one, the files come to more than " + (MAX_BYTES >> 30) + " GiB",
            "ship the largest beside the pack, and leave them out with ignore = true in saggar.toml");
      }
    }
  }

  /** Throws before any page is painted. */
  public static void checkPages(List<PagePlan> pages, String pack) {
    long bytes = 0;
    for (PagePlan page : pages) {
      bytes += page.byteSize();
      if (bytes > MAX_BYTES) {
        throw new ContentException(
            "too-large",
            Location.of(page.slots().get(0).content().region().picture().file()),
            "with this picture, the pages of "
                + pack
                + ".pack come to more than "
                + (MAX_BYTES >> 30)
                + " GiB",
            "use less padding or a smaller texture-format, or move some assets to another pack");
      }
    }
  }
}
