package dev.saggar.importers.internal.model;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import dev.saggar.importers.internal.model.Vertices.Corner;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.content.ModelContent.Surface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a glTF file's meshes into surfaces, each once. */
final class GltfMeshes {
  private final GltfFile file;
  private final GltfAccessors accessors;
  private final GltfMaterials materials;
  private final Set<String> leftOut;
  private final Map<Integer, List<Surface>> meshes = new HashMap<>();
  private final Map<List<Object>, int[]> colors = new HashMap<>();
  private long triangles;

  /** {@code leftOut} gains what the meshes have and a model cannot. */
  GltfMeshes(GltfFile file, ImportContext context, Set<String> leftOut) {
    this.file = file;
    this.leftOut = leftOut;
    accessors = new GltfAccessors(file);
    materials = new GltfMaterials(file, context);
  }

  List<Surface> surfaces(int mesh) {
    return meshes.computeIfAbsent(mesh, this::read);
  }

  private List<Surface> read(int mesh) {
    List<MeshPrimitive> primitives =
        GltfFile.orNone(file.item(file.document.getMeshes(), mesh, "mesh").getPrimitives());
    List<Surface> surfaces = new ArrayList<>();
    for (int i = 0; i < primitives.size(); i++) {
      MeshPrimitive primitive = file.item(primitives, i, "primitive");
      int mode = Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
      Map<String, Integer> attributes =
          Objects.requireNonNullElse(primitive.getAttributes(), Map.of());
      if (!GltfFile.orNone(primitive.getTargets()).isEmpty()) {
        leftOut.add("morphs");
      }
      Integer positions = attributes.get("POSITION");
      if (mode < GltfConstants.GL_TRIANGLES
          || mode > GltfConstants.GL_TRIANGLE_FAN
          || positions == null) {
        leftOut.add("lines and points");
      } else {
        surfaces.add(
            surface(primitive, mode, accessors.read(positions, ElementType.VEC3), attributes));
        Problems.checkSize(triangles, surfaces.size(), file.location);
      }
    }
    surfaces.removeIf(surface -> surface.indices().length == 0);
    return surfaces;
  }

  private Surface surface(
      MeshPrimitive primitive, int mode, float[] positions, Map<String, Integer> attributes) {
    int count = positions.length / 3;
    GltfMaterials.Look look = materials.look(primitive.getMaterial());
    float[] uvs = attribute(attributes.get("TEXCOORD_" + look.uvSet()), ElementType.VEC2, count);
    boolean opaque = !look.material().translucent() && !(look.material().cutoff() > 0);
    Integer painted = attributes.get("COLOR_0");
    Vertices vertices =
        new Vertices(
            positions,
            uvs,
            attribute(attributes.get("NORMAL"), ElementType.VEC3, count),
            painted == null
                ? new int[0]
                : colors.computeIfAbsent(
                    List.of(painted, opaque, count), key -> colors(painted, opaque, count)));
    float[] indices =
        primitive.getIndices() == null
            ? null
            : accessors.read(primitive.getIndices(), ElementType.SCALAR);
    int length = indices == null ? count : indices.length;
    int own = mode == GltfConstants.GL_TRIANGLES ? length / 3 : Math.max(0, length - 2);
    triangles += own;
    Problems.checkSize(triangles, 0, file.location);
    List<Corner> corners = new ArrayList<>();
    for (int triangle = 0; triangle < own; triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        int place = place(mode, triangle, corner);
        int vertex = indices == null ? place : (int) indices[place];
        if (vertex < 0 || vertex >= count) {
          throw file.damaged("a triangle names vertex " + vertex + " of a mesh that has " + count);
        }
        // The format asks for flat faces where it gives no normals.
        corners.add(
            new Corner(
                vertex,
                uvs.length == 0 ? -1 : vertex,
                vertices.hasNormal(vertex) ? vertex : -1 - triangle));
      }
      vertices.weigh(
          corners.get(3 * triangle), corners.get(3 * triangle + 1), corners.get(3 * triangle + 2));
    }
    return vertices.surface(corners, look.material(), look.placing());
  }

  private static int place(int mode, int triangle, int corner) {
    return switch (mode) {
      // Every other triangle of a strip runs the other way round.
      case GltfConstants.GL_TRIANGLE_STRIP ->
          triangle + (corner == 0 || triangle % 2 == 0 ? corner : 3 - corner);
      case GltfConstants.GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
      default -> 3 * triangle + corner;
    };
  }

  /** Empty if there is no such accessor. */
  private float[] attribute(@Nullable Integer accessor, ElementType type, int count) {
    float[] values = accessor == null ? new float[0] : accessors.read(accessor, type);
    if (accessor != null && values.length < count * type.getNumComponents()) {
      throw file.damaged("accessor " + accessor + " has fewer values than its mesh has vertices");
    }
    return values;
  }

  private int[] colors(int accessor, boolean opaque, int count) {
    int width = "VEC4".equals(accessors.get(accessor).getType()) ? 4 : 3;
    float[] all = attribute(accessor, width == 4 ? ElementType.VEC4 : ElementType.VEC3, count);
    return IntStream.range(0, count)
        .map(
            i ->
                GltfMaterials.color(
                    all[width * i],
                    all[width * i + 1],
                    all[width * i + 2],
                    opaque || width == 3 ? 1 : all[4 * i + 3]))
        .toArray();
  }
}
