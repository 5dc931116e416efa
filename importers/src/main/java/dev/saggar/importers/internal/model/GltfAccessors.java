package dev.saggar.importers.internal.model;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import dev.saggar.pack.internal.ModelLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a glTF file's lists of numbers, each once. A float holds any index that a model may have.
 */
final class GltfAccessors {
  /** Lists may overlap, or have no bytes at all, so the file's size is no bound on them. */
  private static final long MAX_NUMBERS = 45L * ModelLayout.MAX_TRIANGLES;

  private final GltfFile file;
  private final Map<Integer, float[]> known = new HashMap<>();
  private long numbers;

  GltfAccessors(GltfFile file) {
    this.file = file;
  }

  Accessor get(@Nullable Integer index) {
    return file.item(file.document.getAccessors(), index, "accessor");
  }

  /** All its numbers, with those that stand for fractions turned into them. */
  float[] read(int index, ElementType type) {
    Accessor accessor = get(index);
    int count = Objects.requireNonNullElse(accessor.getCount(), -1);
    if (!type.name().equals(accessor.getType()) || count < 0) {
      throw file.damaged("accessor " + index + " is not a list of " + type);
    }
    float[] values = known.get(index);
    if (values == null) {
      numbers += (long) count * type.getNumComponents();
      Problems.checkSize(
          numbers > MAX_NUMBERS || count > 3 * ModelLayout.MAX_TRIANGLES ? Long.MAX_VALUE : 0,
          0,
          file.location);
      boolean fractions = Boolean.TRUE.equals(accessor.isNormalized());
      values =
          accessor.getBufferView() == null
              ? new float[count * type.getNumComponents()]
              : read(
                  accessor.getBufferView(),
                  accessor.getByteOffset(),
                  accessor.getComponentType(),
                  type,
                  count,
                  fractions);
      if (accessor.getSparse() != null) {
        replace(values, accessor, type, fractions);
      }
      known.put(index, values);
    }
    return values;
  }

  private void replace(float[] values, Accessor accessor, ElementType type, boolean fractions) {
    AccessorSparse sparse = accessor.getSparse();
    int count = Objects.requireNonNullElse(sparse.getCount(), -1);
    if (sparse.getIndices() == null
        || sparse.getValues() == null
        || count < 0
        || count > accessor.getCount()) {
      throw file.damaged("a sparse accessor is incomplete");
    }
    float[] places =
        read(
            sparse.getIndices().getBufferView(),
            sparse.getIndices().getByteOffset(),
            sparse.getIndices().getComponentType(),
            ElementType.SCALAR,
            count,
            false);
    float[] others =
        read(
            sparse.getValues().getBufferView(),
            sparse.getValues().getByteOffset(),
            accessor.getComponentType(),
            type,
            count,
            fractions);
    int width = type.getNumComponents();
    for (int i = 0; i < count; i++) {
      if (places[i] < 0 || places[i] >= accessor.getCount()) {
        throw file.damaged("a sparse accessor replaces a value that it lacks");
      }
      System.arraycopy(others, i * width, values, width * (int) places[i], width);
    }
  }

  private float[] read(
      @Nullable Integer viewIndex,
      @Nullable Integer offset,
      @Nullable Integer component,
      ElementType type,
      int count,
      boolean fractions) {
    BufferView view = file.view(viewIndex);
    int kind = Objects.requireNonNullElse(component, 0);
    Integer stride =
        view.getByteStride() == null || view.getByteStride() == 0 ? null : view.getByteStride();
    float[] values = new float[count * type.getNumComponents()];
    try {
      AccessorData data =
          AccessorDatas.create(
              kind, file.bytes(view), Objects.requireNonNullElse(offset, 0), count, type, stride);
      for (int i = 0; i < values.length; i++) {
        values[i] = fractions ? fraction(number(data, i), kind) : number(data, i);
        if (!Float.isFinite(values[i])) {
          throw file.damaged("buffer view " + viewIndex + " holds something that is no number");
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw file.damaged(
          "buffer view "
              + viewIndex
              + " does not hold the "
              + count
              + " values that an accessor takes from it");
    }
    return values;
  }

  private static float number(AccessorData data, int index) {
    if (data instanceof AccessorFloatData floats) {
      return floats.get(index);
    } else if (data instanceof AccessorIntData ints) {
      return (float) ints.getLong(index);
    }
    return (float)
        (data instanceof AccessorShortData shorts
            ? shorts.getInt(index)
            : ((AccessorByteData) data).getInt(index));
  }

  private static float fraction(float number, int kind) {
    float full =
        switch (kind) {
          case GltfConstants.GL_BYTE -> 127;
          case GltfConstants.GL_UNSIGNED_BYTE -> 255;
          case GltfConstants.GL_SHORT -> 32767;
          case GltfConstants.GL_UNSIGNED_SHORT -> 65535;
          default -> 1;
        };
    return Math.max(-1, number / full);
  }
}
