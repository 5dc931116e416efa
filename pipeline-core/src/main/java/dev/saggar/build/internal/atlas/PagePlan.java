package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.section.Cell;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pack.internal.IndexLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What goes where on one page.
 *
 * @param alone whether the page is one picture with no border
 * @param opaque whether it is stored with no alpha
 */
public record PagePlan(
    String atlas,
    int width,
    int height,
    Style style,
    boolean alone,
    boolean opaque,
    List<Slot> slots) {
  /** A slot of a page that is not stored, because other regions on it are below the floor. */
  public record Trial(PagePlan page, int slot) {}

  /**
   * A region's pixels on the page, at the corner inside its border.
   *
   * @param trial where its blocks are copied from. All the slots of a page have one, or none does
   */
  public record Slot(MeasuredRegion content, int x, int y, boolean rotated, @Nullable Trial trial) {
    /** As it lies on the page. */
    public int width() {
      return rotated ? content.box().height() : content.box().width();
    }

    public int height() {
      return rotated ? content.box().width() : content.box().height();
    }
  }

  /** Whether it is put together from the blocks of other pages. */
  public boolean isCopied() {
    return slots.get(0).trial() != null;
  }

  /** The pixels before each region that repeat its edge. */
  int border() {
    return alone ? 0 : style.border();
  }

  /** What a region's side takes with its borders. */
  int cell(int side) {
    return alone ? side : style.units(side) * style.unit();
  }

  /**
   * Equal for pages that show the same art in the same places, whichever build made them. Never 0.
   */
  public long sharedId() {
    Encoder all =
        new Encoder().text(style.key()).integer(width).integer(height).flag(alone).flag(opaque);
    for (Slot slot : slots) {
      all.integer(slot.x()).integer(slot.y()).flag(slot.rotated()).hash(slot.content().hash());
    }
    return all.toHash().low() | 1;
  }

  /** A page with room for just one of the slots. */
  PagePlan only(Slot slot) {
    Slot moved = new Slot(slot.content(), border(), border(), slot.rotated(), null);
    return new PagePlan(
        atlas, cell(slot.width()), cell(slot.height()), style, alone, opaque, List.of(moved));
  }

  /** Where a slot lies with its borders at one level, in the format's pixels or blocks. */
  Cell cellAt(Slot slot, int level) {
    int start = 0;
    for (int above = 0; above < level; above++) {
      start += elements(width, above) * elements(height, above);
    }
    int side = style.format().blockSide() << level;
    int stride = elements(width, level);
    return new Cell(
        start + (slot.y() - border()) / side * stride + (slot.x() - border()) / side,
        stride,
        elements(cell(slot.width()), level),
        elements(cell(slot.height()), level),
        Hash.mix(slot.content().hash().low() + level));
  }

  /** Those of every slot, level by level. The rest of the page is clear. */
  List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int level = 0; level <= mipmaps(); level++) {
      for (Slot slot : slots) {
        cells.add(cellAt(slot, level));
      }
    }
    return cells;
  }

  private int elements(int side, int level) {
    return (IndexLayout.levelSide(side, level) - 1) / style.format().blockSide() + 1;
  }

  public int mipmaps() {
    return alone ? style.mipmapsAlone(width, height) : style.mipmaps();
  }

  public long byteSize(int level) {
    return style
        .format()
        .byteSize(
            IndexLayout.levelSide(width, level), IndexLayout.levelSide(height, level), opaque);
  }

  /** With its mipmaps. */
  public long byteSize() {
    long size = 0;
    for (int level = mipmaps(); level >= 0; level--) {
      size += byteSize(level);
    }
    return size;
  }
}
