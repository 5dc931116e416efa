package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.section.Cell;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Puts an encoded page together from the cells of others. */
final class BlockCopier {
  private BlockCopier() {}

  /**
   * Copies each slot's cell, at every level.
   *
   * @param clear the block that fills the space between the cells
   * @param bytesOf is asked once for each page that the slots come from
   */
  static ByteBuffer copy(PagePlan plan, byte[] clear, Function<PagePlan, ByteBuffer> bytesOf) {
    ByteBuffer page = ByteBuffer.allocate((int) plan.byteSize());
    fill(page, clear);
    IdentityHashMap<PagePlan, List<PagePlan.Slot>> byTrial = new IdentityHashMap<>();
    for (PagePlan.Slot slot : plan.slots()) {
      byTrial
          .computeIfAbsent(Objects.requireNonNull(slot.trial()).page(), key -> new ArrayList<>())
          .add(slot);
    }
    byTrial.forEach(
        (trial, slots) -> {
          ByteBuffer bytes = bytesOf.apply(trial).slice();
          for (PagePlan.Slot slot : slots) {
            PagePlan.Slot old = trial.slots().get(Objects.requireNonNull(slot.trial()).slot());
            copy(trial, old, bytes, plan, slot, page);
          }
        });
    return page;
  }

  /** Repeats a block over a whole buffer. */
  static void fill(ByteBuffer page, byte[] block) {
    page.put(0, block);
    for (int done = block.length; done < page.limit(); ) {
      int more = Math.min(Math.min(done, 1 << 16), page.limit() - done);
      page.put(done, page, 0, more);
      done += more;
    }
  }

  /** Copies one slot's cell, at every level. */
  static void copy(
      PagePlan from,
      PagePlan.Slot old,
      ByteBuffer source,
      PagePlan to,
      PagePlan.Slot slot,
      ByteBuffer target) {
    int blockBytes = (int) to.style().format().byteSize(1, 1, to.opaque());
    for (int level = 0; level <= to.mipmaps(); level++) {
      Cell read = from.cellAt(old, level);
      Cell written = to.cellAt(slot, level);
      for (int row = 0; row < read.height(); row++) {
        target.put(
            (written.start() + row * written.stride()) * blockBytes,
            source,
            (read.start() + row * read.stride()) * blockBytes,
            read.width() * blockBytes);
      }
    }
  }
}
