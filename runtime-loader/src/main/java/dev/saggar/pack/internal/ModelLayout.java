package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A model: one buffer of vertices, one of indices, and the parts that draw runs of those. */
public final class ModelLayout {
  public static final String TAG = "model";

  /** A plug-in for release 0.1.0 may have this tag too, and would count its versions from 1. */
  public static final int VERSION = 1001;

  /** The most that a model draws, with each mesh counted once for each node that shows it. */
  public static final int MAX_TRIANGLES = 1_000_000;

  public static final int MAX_PARTS = 10_000;

  // A vertex: three floats; three 16-bit fractions and a spare; two floats; and four bytes, red
  // first.
  public static final int POSITION = 0;
  public static final int NORMAL = 12;
  public static final int UV = 20;
  public static final int COLOR = 28;
  public static final int VERTEX_SIZE = 32;

  /** Three columns for the axes, and one for the origin. */
  public static final int TRANSFORM_NUMBERS = 12;

  public static final Struct PART = new Struct();
  public static final int NODE = PART.string();
  public static final int FIRST_TRIANGLE = PART.i32();
  public static final int TRIANGLES = PART.i32();
  public static final int REGION = PART.region();
  public static final int BASE_COLOR = PART.i32();
  public static final int CUTOFF = PART.f32();
  public static final int TRANSLUCENT = PART.flag();
  public static final int TWO_SIDED = PART.flag();
  public static final int LIT = PART.flag();
  public static final int NEAREST = PART.flag();
  public static final int WRAP_U = PART.choice(Codes.WRAPS);
  public static final int WRAP_V = PART.choice(Codes.WRAPS);
  public static final int TRANSFORM = floats(PART, TRANSFORM_NUMBERS);

  public static final Struct ROOT = new Struct();
  public static final int CENTER = floats(ROOT, 3);
  public static final int RADIUS = ROOT.f32();
  public static final Table PARTS = ROOT.table(PART, Struct.Order.NONE);
  public static final Table VERTICES = ROOT.array(VERTEX_SIZE);

  /** A row is a triangle, of three 32-bit indices. */
  public static final Table INDICES = ROOT.array(12);

  static {
    ROOT.rule(
        (block, at) -> {
          checkIndices(block);
          triangleCount(block);
        });
  }

  private ModelLayout() {}

  private static int floats(Struct record, int count) {
    int first = record.size();
    for (int i = 0; i < count; i++) {
      record.f32();
    }
    return first;
  }

  /** Throws unless each index names a vertex. */
  public static void checkIndices(Block block) {
    int vertices = VERTICES.count(block, 0);
    int start = block.i32(INDICES.field());
    for (int i = 3 * INDICES.count(block, 0) - 1; i >= 0; i--) {
      block.index(start + 4 * i, vertices);
    }
  }

  public static int firstTriangle(Block block, int part) {
    return block.index(part + FIRST_TRIANGLE, INDICES.count(block, 0) + 1);
  }

  /** Of the part at a position, all of which lie within the indices. */
  public static int triangleCount(Block block, int part) {
    return block.index(part + TRIANGLES, INDICES.count(block, 0) - firstTriangle(block, part) + 1);
  }

  /** Of all the parts, which may share theirs, so that a small pack could otherwise stall a GPU. */
  public static int triangleCount(Block block) {
    int parts = PARTS.count(block, 0);
    long total = 0;
    for (int part = 0; part < parts; part++) {
      total += triangleCount(block, PARTS.row(block, 0, part));
    }
    if (total > MAX_TRIANGLES || parts > MAX_PARTS) {
      throw block.damaged("it draws " + total + " triangles in " + parts + " parts");
    }
    return (int) total;
  }
}
