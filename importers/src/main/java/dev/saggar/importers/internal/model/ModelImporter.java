package dev.saggar.importers.internal.model;

import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.ModelContent;
import java.util.Set;

/** Reads OBJ, glTF and GLB files. Their libraries are loaded by the first of each kind. */
public final class ModelImporter implements Importer<ModelContent> {
  @Override
  public Set<String> extensions() {
    return Set.of("obj", "gltf", "glb");
  }

  @Override
  public int edition() {
    return 2;
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public ModelContent read(Source source, ImportContext context) {
    ModelContent model =
        source.hasExtension("obj")
            ? ObjFile.read(source, context)
            : GltfScene.read(source, context);
    if (model.parts().isEmpty()) {
      throw Problems.damaged(source.location(), "the file has no triangles");
    }
    return model;
  }
}
