package dev.saggar.pack;

import dev.saggar.pack.internal.ModelLayout;
import dev.saggar.pack.layout.AssetBlock;
import dev.saggar.pack.layout.Table;
import java.nio.ByteBuffer;

/**
 * Static meshes, ready for the GPU. Each <em>part</em> is some triangles with one material, where
 * one node of the source shows them. Translucent parts come last. Space is right-handed, with y up
 * and the model's front towards z, and a triangle's front runs anticlockwise.
 */
public final class Model {
  private static final Page.Wrap[] WRAPS = Page.Wrap.values();

  private final AssetBlock block;

  Model(AssetBlock block) {
    this.block = block;
  }

  /** Its path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** The middle of the box around all the parts, along an axis: 0 for x, 1 for y and 2 for z. */
  public float center(int axis) {
    return block.f32(ModelLayout.CENTER + 4 * within(axis, 3));
  }

  /** How far the model reaches from its centre. */
  public float radius() {
    return block.f32(ModelLayout.RADIUS);
  }

  /** The triangles of all the parts. */
  public int triangleCount() {
    return ModelLayout.triangleCount(block);
  }

  /** The number of vertices that are stored. */
  public int vertexCount() {
    return ModelLayout.VERTICES.count(block, 0);
  }

  /**
   * A window on the vertices, of 32 bytes each: at 0 the position, three floats; at 12 the normal,
   * three signed 16-bit fractions; at 20 the place in the picture from its top left, two floats;
   * and at 28 a straight colour, as red, green, blue and alpha bytes.
   */
  public ByteBuffer vertices() {
    return bytes(ModelLayout.VERTICES);
  }

  /**
   * A window on the 32-bit indices, three for each triangle. Each call reads them all.
   *
   * @throws PackException if one names no vertex
   */
  public ByteBuffer indices() {
    ModelLayout.checkIndices(block);
    return bytes(ModelLayout.INDICES);
  }

  /** The number of parts. */
  public int partCount() {
    return ModelLayout.PARTS.count(block, 0);
  }

  /** The name of a part's node, which may be empty. */
  public String nodeName(int part) {
    return block.string(row(part) + ModelLayout.NODE);
  }

  /** Where a part's triangles start among those of {@link #indices}. */
  public int firstTriangle(int part) {
    return ModelLayout.firstTriangle(block, row(part));
  }

  /** The triangles of one part. */
  public int triangleCount(int part) {
    return ModelLayout.triangleCount(block, row(part));
  }

  /** One number of the transform from a part's vertices to the model: a row to 2, a column to 3. */
  public float transform(int part, int row, int column) {
    return block.f32(
        row(part) + ModelLayout.TRANSFORM + 4 * (3 * within(column, 4) + within(row, 3)));
  }

  /** A part's picture, as an id in the pack's regions, or -1. */
  public int region(int part) {
    int local = block.i32(row(part) + ModelLayout.REGION);
    return local == -1 ? -1 : block.region(local);
  }

  /** The straight 0xAARRGGBB that multiplies a part's picture and its vertices' colours. */
  public int color(int part) {
    return block.i32(row(part) + ModelLayout.BASE_COLOR);
  }

  /** If above 0, a pixel of less alpha is left out, and any other is opaque. */
  public float cutoff(int part) {
    return block.f32(row(part) + ModelLayout.CUTOFF);
  }

  /** Whether a part is blended with what lies behind it. */
  public boolean isTranslucent(int part) {
    return block.flag(row(part) + ModelLayout.TRANSLUCENT);
  }

  /** Whether the backs of a part's triangles show. */
  public boolean isTwoSided(int part) {
    return block.flag(row(part) + ModelLayout.TWO_SIDED);
  }

  /** Whether light falls on a part. If not, it has its own colours. */
  public boolean isLit(int part) {
    return block.flag(row(part) + ModelLayout.LIT);
  }

  /** Whether a part's picture asks for hard edges between its pixels. */
  public boolean isNearest(int part) {
    return block.flag(row(part) + ModelLayout.NEAREST);
  }

  /** What lies beyond the left and right edges of a part's picture. */
  public Page.Wrap wrapU(int part) {
    return block.choice(row(part) + ModelLayout.WRAP_U, WRAPS);
  }

  /** As {@link #wrapU}, beyond its top and bottom. */
  public Page.Wrap wrapV(int part) {
    return block.choice(row(part) + ModelLayout.WRAP_V, WRAPS);
  }

  private int row(int part) {
    return ModelLayout.PARTS.row(block, 0, part);
  }

  private ByteBuffer bytes(Table table) {
    int count = table.count(block, 0);
    return block.bytes(count == 0 ? 0 : table.row(block, 0, 0), count * table.stride());
  }

  private static int within(int index, int count) {
    if (index < 0 || index >= count) {
      throw new IndexOutOfBoundsException("index " + index + " of " + count);
    }
    return index;
  }
}
