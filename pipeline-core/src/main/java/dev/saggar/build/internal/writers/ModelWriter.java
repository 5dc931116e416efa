package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Page;
import dev.saggar.pack.internal.ModelLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.ModelContent;
import dev.saggar.pipeline.content.ModelContent.Material;
import dev.saggar.pipeline.content.ModelContent.Part;
import dev.saggar.pipeline.content.ModelContent.Surface;
import dev.saggar.pipeline.content.ModelContent.Texture;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.internal.LimitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Writes a model. */
public final class ModelWriter extends BuiltInWriter<ModelContent> {
  /** Exporters leave coordinates this far outside a picture that is not meant to repeat. */
  private static final float SLACK = 1f / 512;

  /** Where a surface's triangles start, and whether its picture repeats across and down. */
  private record Stored(int firstTriangle, boolean leavesU, boolean leavesV) {}

  public ModelWriter() {
    super(ModelContent.class, AssetType.MODEL);
  }

  @Override
  public boolean yieldsItsTag() {
    return true;
  }

  @Override
  public void write(ModelContent content, AssetOutput out) {
    List<Part> parts = new ArrayList<>(content.parts());
    long triangles = parts.stream().mapToLong(part -> part.surface().indices().length / 3).sum();
    if (triangles > ModelLayout.MAX_TRIANGLES || parts.size() > ModelLayout.MAX_PARTS) {
      throw new LimitException(
          "it has more than "
              + ModelLayout.MAX_TRIANGLES
              + " triangles or "
              + ModelLayout.MAX_PARTS
              + " parts");
    }
    parts.sort(Comparator.comparing(part -> part.surface().material().translucent()));
    int root = out.add(ModelLayout.ROOT);
    writeBounds(parts, root, out);
    IdentityHashMap<Surface, Stored> stored = writeBuffers(parts, root, out);
    Map<Region, Integer> regions = new HashMap<>();
    out.addRows(
        ModelLayout.PARTS,
        root,
        parts,
        (part, at) -> {
          Stored surface = Objects.requireNonNull(stored.get(part.surface()));
          out.putString(at + ModelLayout.NODE, part.node());
          out.putInt(at + ModelLayout.FIRST_TRIANGLE, surface.firstTriangle());
          out.putInt(at + ModelLayout.TRIANGLES, part.surface().indices().length / 3);
          for (int i = 0; i < ModelLayout.TRANSFORM_NUMBERS; i++) {
            out.putFloat(at + ModelLayout.TRANSFORM + 4 * i, part.transform()[i]);
          }
          writeMaterial(part.surface().material(), surface, regions, at, out);
        });
  }

  private static void writeMaterial(
      Material material, Stored surface, Map<Region, Integer> regions, int at, AssetOutput out) {
    out.putInt(at + ModelLayout.BASE_COLOR, material.color());
    out.putFloat(at + ModelLayout.CUTOFF, material.cutoff());
    out.putFlag(at + ModelLayout.TRANSLUCENT, material.translucent());
    out.putFlag(at + ModelLayout.TWO_SIDED, material.twoSided());
    out.putFlag(at + ModelLayout.LIT, material.lit());
    out.putInt(at + ModelLayout.REGION, -1);
    Texture texture = material.texture();
    if (texture != null) {
      Page.Wrap across = surface.leavesU() ? texture.wrapU() : Page.Wrap.CLAMP;
      Page.Wrap down = surface.leavesV() ? texture.wrapV() : Page.Wrap.CLAMP;
      // The shader clamps and mirrors, which works within an atlas.
      boolean repeats = across == Page.Wrap.REPEAT || down == Page.Wrap.REPEAT;
      Region region = repeats ? texture.region().withUse(Region.Use.WRAPPED) : texture.region();
      out.putInt(at + ModelLayout.REGION, regions.computeIfAbsent(region, out::addRegion));
      out.putChoice(at + ModelLayout.WRAP_U, across);
      out.putChoice(at + ModelLayout.WRAP_V, down);
      out.putFlag(at + ModelLayout.NEAREST, texture.nearest());
    }
  }

  private static IdentityHashMap<Surface, Stored> writeBuffers(
      List<Part> parts, int root, AssetOutput out) {
    IdentityHashMap<Surface, Stored> stored = new IdentityHashMap<>();
    List<Surface> surfaces = new ArrayList<>();
    int vertices = 0;
    int triangles = 0;
    for (Part part : parts) {
      Surface surface = part.surface();
      if (!stored.containsKey(surface)) {
        stored.put(
            surface, new Stored(triangles, leaves(surface.uvs(), 0), leaves(surface.uvs(), 1)));
        surfaces.add(surface);
        vertices += surface.colors().length;
        triangles += surface.indices().length / 3;
      }
    }
    int vertex = out.addRows(ModelLayout.VERTICES, root, vertices);
    int index = out.addRows(ModelLayout.INDICES, root, triangles);
    int before = 0;
    for (Surface surface : surfaces) {
      for (int i = 0; i < surface.colors().length; i++) {
        writeVertex(surface, i, vertex + (before + i) * ModelLayout.VERTEX_SIZE, out);
      }
      for (int own : surface.indices()) {
        out.putInt(index, before + own);
        index += Integer.BYTES;
      }
      before += surface.colors().length;
    }
    return stored;
  }

  private static boolean leaves(float[] uvs, int axis) {
    for (int i = axis; i < uvs.length; i += 2) {
      if (uvs[i] < -SLACK || uvs[i] > 1 + SLACK) {
        return true;
      }
    }
    return false;
  }

  private static void writeVertex(Surface surface, int vertex, int at, AssetOutput out) {
    for (int axis = 0; axis < 3; axis++) {
      out.putFloat(at + ModelLayout.POSITION + 4 * axis, surface.positions()[3 * vertex + axis]);
      out.putShort(
          at + ModelLayout.NORMAL + 2 * axis,
          Math.round(surface.normals()[3 * vertex + axis] * Short.MAX_VALUE));
    }
    out.putFloat(at + ModelLayout.UV, surface.uvs()[2 * vertex]);
    out.putFloat(at + ModelLayout.UV + 4, surface.uvs()[2 * vertex + 1]);
    out.putInt(
        at + ModelLayout.COLOR,
        Integer.reverseBytes(Integer.rotateLeft(surface.colors()[vertex], 8)));
  }

  private static void writeBounds(List<Part> parts, int root, AssetOutput out) {
    DoubleSummaryStatistics[] spans = new DoubleSummaryStatistics[3];
    Arrays.setAll(spans, axis -> new DoubleSummaryStatistics());
    visit(
        parts,
        point -> {
          for (int axis = 0; axis < 3; axis++) {
            spans[axis].accept(point[axis]);
          }
        });
    float[] center = new float[3];
    for (int axis = 0; axis < 3; axis++) {
      center[axis] =
          spans[axis].getCount() == 0
              ? 0
              : (float) ((spans[axis].getMin() + spans[axis].getMax()) / 2);
      out.putFloat(root + ModelLayout.CENTER + 4 * axis, center[axis]);
    }
    double[] farthest = {0};
    visit(
        parts,
        point -> {
          double squared = 0;
          for (int axis = 0; axis < 3; axis++) {
            squared += (point[axis] - center[axis]) * (point[axis] - center[axis]);
          }
          farthest[0] = Math.max(farthest[0], squared);
        });
    float radius = (float) Math.sqrt(farthest[0]);
    if (!Float.isFinite(radius)) {
      throw new LimitException("it reaches farther than a 32-bit number can say");
    }
    out.putFloat(root + ModelLayout.RADIUS, radius);
  }

  /** Passes on each vertex of each part, in the model's space. */
  private static void visit(List<Part> parts, Consumer<double[]> visitor) {
    double[] point = new double[3];
    for (Part part : parts) {
      float[] from = part.surface().positions();
      float[] by = part.transform();
      for (int i = 0; i < from.length; i += 3) {
        for (int axis = 0; axis < 3; axis++) {
          point[axis] =
              (double) by[axis] * from[i]
                  + (double) by[3 + axis] * from[i + 1]
                  + (double) by[6 + axis] * from[i + 2]
                  + by[9 + axis];
        }
        visitor.accept(point);
      }
    }
  }
}
