package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Tells of the pages that exceed the size that was asked for, since a region is never split. */
public final class LargePictures {
  private LargePictures() {}

  /** Reports each picture once. It needs no plan, so a check finds what a build does. */
  public static void find(List<Variant> variants, int maxPageSize, Consumer<Diagnostic> report) {
    Set<String> reported = new HashSet<>();
    for (Variant variant : variants) {
      for (WrittenAsset asset : variant.catalog().assets()) {
        for (MeasuredRegion region : asset.regions()) {
          Rect box = region.box();
          String file = region.region().picture().file();
          if (Math.max(box.width(), box.height()) > maxPageSize && reported.add(file)) {
            report.accept(note(file, box.width(), box.height(), maxPageSize));
          }
        }
      }
    }
  }

  public static Diagnostic note(String file, int width, int height, int maxPageSize) {
    return Diagnostic.note(
        "large-picture",
        Location.of(file),
        "this needs a page of "
            + width
            + " by "
            + height
            + " pixels, although max-page-size is "
            + maxPageSize,
        "if that is a GPU's limit, split the picture or make it smaller");
  }
}
