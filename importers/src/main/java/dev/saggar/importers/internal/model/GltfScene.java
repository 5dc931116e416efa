package dev.saggar.importers.internal.model;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.MathUtils;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.ModelContent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks the scene of a glTF file, and makes a part of each primitive that a node shows. */
final class GltfScene {
  /** Of the extensions that a file may demand, those that are read or that change nothing here. */
  private static final String KNOWN =
      "KHR_materials_.*|KHR_texture_.*|KHR_mesh_quantization|KHR_lights_punctual|EXT_texture_.*|KHR_animation_pointer";

  private record Visit(@Nullable Integer node, float[] outer) {}

  private final GltfFile file;
  private final GlTF document;
  private final Set<String> leftOut = new TreeSet<>();
  private final BitSet seen = new BitSet();

  private GltfScene(GltfFile file) {
    this.file = file;
    document = file.document;
  }

  static ModelContent read(Source source, ImportContext context) {
    return new GltfScene(new GltfFile(source, context)).read(context);
  }

  private ModelContent read(ImportContext context) {
    for (String extension : GltfFile.orNone(document.getExtensionsRequired())) {
      if (!String.valueOf(extension).matches(KNOWN)) {
        throw new ContentException(
            "bad-model",
            file.location,
            "the model needs " + extension + ", which Saggar does not read",
            "export it again without that; for Draco or meshopt, turn compression off");
      }
    }
    List<ModelContent.Part> parts = walk(new GltfMeshes(file, context, leftOut));
    if (!GltfFile.orNone(document.getAnimations()).isEmpty()) {
      leftOut.add("animation");
    }
    List<Node> nodes = GltfFile.orNone(document.getNodes());
    if (IntStream.range(0, nodes.size())
        .anyMatch(i -> !seen.get(i) && nodes.get(i) != null && nodes.get(i).getMesh() != null)) {
      leftOut.add("meshes outside its main scene");
    }
    Problems.leftOut(context, file.location, leftOut);
    return new ModelContent(parts);
  }

  private List<ModelContent.Part> walk(GltfMeshes meshes) {
    List<ModelContent.Part> parts = new ArrayList<>();
    long triangles = 0;
    Deque<Visit> waiting = new ArrayDeque<>();
    roots().forEach(root -> waiting.add(new Visit(root, MathUtils.createIdentity4x4())));
    while (!waiting.isEmpty()) {
      Visit visit = waiting.remove();
      Node node = file.item(document.getNodes(), visit.node(), "node");
      int index = Objects.requireNonNull(visit.node());
      if (seen.get(index)) {
        throw file.damaged("node " + index + " has two parents, or lies within itself");
      }
      seen.set(index);
      float[] whole = new float[16];
      MathUtils.mul4x4(visit.outer(), transform(node), whole);
      GltfFile.orNone(node.getChildren()).forEach(child -> waiting.add(new Visit(child, whole)));
      if (node.getSkin() != null) {
        leftOut.add("skins");
      }
      file.extension(node, "EXT_mesh_gpu_instancing", Object.class)
          .ifPresent(any -> leftOut.add("GPU instances"));
      for (ModelContent.Surface surface :
          node.getMesh() == null
              ? List.<ModelContent.Surface>of()
              : meshes.surfaces(node.getMesh())) {
        parts.add(
            new ModelContent.Part(
                Objects.requireNonNullElse(node.getName(), ""), surface, columns(whole)));
        triangles += surface.indices().length / 3;
        Problems.checkSize(triangles, parts.size(), file.location);
      }
    }
    return parts;
  }

  /**
   * Those of the scene that it names, or of its first. With no scene, the nodes that are in no
   * other.
   */
  private List<Integer> roots() {
    if (!GltfFile.orNone(document.getScenes()).isEmpty()) {
      return GltfFile.orNone(
          file.item(
                  document.getScenes(), Objects.requireNonNullElse(document.getScene(), 0), "scene")
              .getNodes());
    }
    List<Node> nodes = GltfFile.orNone(document.getNodes());
    Set<Integer> roots = new LinkedHashSet<>(IntStream.range(0, nodes.size()).boxed().toList());
    for (int i = 0; i < nodes.size(); i++) {
      GltfFile.orNone(file.item(nodes, i, "node").getChildren()).forEach(roots::remove);
    }
    return List.copyOf(roots);
  }

  private float[] transform(Node node) {
    if (node.getMatrix() != null) {
      return file.numbers(node.getMatrix(), "matrix", new float[16]);
    }
    float[] matrix = MathUtils.createIdentity4x4();
    MathUtils.quaternionToMatrix4x4(
        file.numbers(node.getRotation(), "rotation", 0, 0, 0, 1), matrix);
    float[] scale = file.numbers(node.getScale(), "scale", 1, 1, 1);
    for (int i = 0; i < 12; i++) {
      matrix[i] *= scale[i / 4];
    }
    System.arraycopy(file.numbers(node.getTranslation(), "translation", 0, 0, 0), 0, matrix, 12, 3);
    return matrix;
  }

  /** Without the last row. */
  private float[] columns(float[] matrix) {
    float[] columns = new float[12];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = matrix[i / 3 * 4 + i % 3];
      if (!Float.isFinite(columns[i])) {
        throw file.damaged("a node's transform has something that is no number");
      }
    }
    return columns;
  }
}
