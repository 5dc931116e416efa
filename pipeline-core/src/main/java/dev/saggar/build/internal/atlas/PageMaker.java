package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.section.CellWriter;
import dev.saggar.build.internal.section.Section;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.codecs.internal.Pixels;
import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * Turns a page's plan into the GPU's bytes: paints it, halves it for its mipmaps, and encodes each.
 */
public final class PageMaker {

  private final Function<MeasuredRegion, int[]> pixels;
  private final Workers workers;
  private final PageEncoder encoder;
  private final PageBuffers buffers = new PageBuffers();

  public PageMaker(Function<MeasuredRegion, int[]> pixels, Workers workers) {
    this.pixels = pixels;
    this.workers = workers;
    encoder = new PageEncoder(workers);
  }

  /**
   * Whether a page's bytes are just its pixels, so that some slots can be painted over an old one.
   */
  public static boolean isPlain(PagePlan plan) {
    return !plan.style().isLossy() && plan.mipmaps() == 0;
  }

  /** Paints some slots over a plain page that has the same layout. Safe for several threads. */
  public FinishedPage repaint(
      PagePlan plan, List<PagePlan.Slot> slots, Section old, Compression compression) {
    ObjIntConsumer<ByteBuffer> painter =
        (part, offset) -> PagePainter.paint(plan, slots, pixels, words(part), offset / 4);
    if (old.coding() != Section.Coding.ZSTD || compression != Compression.ZSTD) {
      ByteBuffer content = old.content();
      painter.accept(content, 0);
      return new FinishedPage(store(plan, content, compression), List.of());
    }
    int top = plan.height();
    int bottom = 0;
    for (PagePlan.Slot slot : slots) {
      top = Math.min(top, slot.y() - plan.border());
      bottom = Math.max(bottom, slot.y() - plan.border() + plan.cell(slot.height()));
    }

    return new FinishedPage(
        old.edited(4 * top * plan.width(), 4 * bottom * plan.width(), painter), List.of());
  }

  /** Makes a page that {@linkplain PagePlan#isCopied is copied}. Safe for several threads. */
  public Section copy(
      PagePlan plan, Function<PagePlan, ByteBuffer> bytesOf, Compression compression) {
    return store(plan, BlockCopier.copy(plan, encoder.clear(plan), bytesOf), compression);
  }

  /** Safe for several threads. */
  public FinishedPage make(PagePlan plan, Compression compression) {
    ByteBuffer bytes;
    List<Quality> qualities = List.of();
    if (isPlain(plan)) {
      bytes = paint(plan);
    } else if (plan.style().format() == TextureFormat.ETC2) {
      bytes = buffers.takeUsed((int) plan.byteSize());
      qualities = encoder.bySlot(plan, pixels, bytes);
    } else {
      ByteBuffer canvas = paint(plan);
      bytes = ByteBuffer.allocateDirect((int) plan.byteSize());
      qualities = encoder.whole(plan, Pixels.of(canvas, plan.width(), plan.height()), bytes);
      buffers.give(canvas);
    }
    // A page that fails its floor is only copied from.
    boolean stored = qualities.stream().allMatch(quality -> quality.suits(plan.style()));
    Section section = store(plan, bytes, stored ? compression : Compression.NONE);
    if (section.coding() != Section.Coding.NONE) {
      buffers.give(bytes);
    }
    return new FinishedPage(section, qualities);
  }

  private ByteBuffer paint(PagePlan plan) {
    ByteBuffer canvas = buffers.take(4 * plan.width() * plan.height());
    PagePainter.paint(plan, plan.slots(), pixels, words(canvas), 0);
    return canvas;
  }

  private static IntBuffer words(ByteBuffer pixels) {
    return pixels.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  private Section store(PagePlan plan, ByteBuffer bytes, Compression compression) {
    TextureFormat format = plan.style().format();
    if (compression == Compression.DEFLATE
        && (format == TextureFormat.RGBA8 || format == TextureFormat.ETC2)) {
      return CellWriter.compress(bytes, encoder.clear(plan), plan.cells(), workers);
    }
    return plan.style().isLossy()
        ? Section.ofDense(bytes, compression)
        : Section.of(bytes, compression);
  }

  /** A page that is compressed with zstd, as it is stored raw. */
  public Section inflate(Section page) {
    return page.inflatedInto(buffers.takeUsed(page.size()));
  }

  /** Takes back the memory of a page that nothing will read again. */
  public void recycle(Section page) {
    if (page.coding() == Section.Coding.NONE && page.stored().isDirect()) {
      buffers.give(page.stored());
    }
  }
}
