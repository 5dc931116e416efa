package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pack.TextureFormat;
import java.util.List;

/**
 * What goes where on one page.
 *
 * @param extrusion the border that is repeated around each slot
 */
public record PagePlan(
    String atlas, int width, int height, boolean wraps, int extrusion, List<Slot> slots) {
  /** A region's pixels on the page, at the corner inside the extrusion. */
  public record Slot(MeasuredRegion content, int x, int y, boolean rotated) {}

  public TextureFormat format() {
    return TextureFormat.RGBA8;
  }

  public long byteSize() {
    return format().byteSize(width, height);
  }
}
