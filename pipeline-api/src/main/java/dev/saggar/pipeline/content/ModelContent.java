package dev.saggar.pipeline.content;

import dev.saggar.pack.Page;
import dev.saggar.pack.internal.ModelLayout;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Static meshes, in the space that {@link dev.saggar.pack.Model} describes. Its arrays are shared,
 * so never to be changed.
 *
 * @param parts several may have the very same surface, which is then stored once
 */
public record ModelContent(List<Part> parts) {
  /** Copies the list. */
  public ModelContent {
    parts = List.copyOf(parts);
  }

  /**
   * A surface where one node shows it.
   *
   * @param node its name, or empty
   * @param transform from the surface to the model: the images of the three axes, then the origin
   */
  public record Part(String node, Surface surface, float[] transform) {
    /**
     * Checks the transform.
     *
     * @throws IllegalArgumentException unless it has twelve numbers
     */
    public Part {
      if (transform.length != ModelLayout.TRANSFORM_NUMBERS) {
        throw new IllegalArgumentException("a transform has 12 numbers, not " + transform.length);
      }
    }
  }

  /**
   * Triangles of one material.
   *
   * @param positions three numbers for each vertex
   * @param normals three for each, of length 1
   * @param uvs two for each, from the picture's top left
   * @param colors a straight 0xAARRGGBB for each
   * @param indices three for each triangle
   */
  public record Surface(
      float[] positions,
      float[] normals,
      float[] uvs,
      int[] colors,
      int[] indices,
      Material material) {
    /**
     * Checks the arrays.
     *
     * @throws IllegalArgumentException if their lengths disagree, or an index names no vertex
     */
    public Surface {
      int count = colors.length;
      if (positions.length != 3 * count
          || normals.length != 3 * count
          || uvs.length != 2 * count
          || indices.length % 3 != 0
          || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= count)) {
        throw new IllegalArgumentException(
            "a surface's arrays do not fit its " + count + " vertices");
      }
    }
  }

  /**
   * How a surface looks.
   *
   * @param color a straight 0xAARRGGBB, which multiplies the texture and the vertices' colours
   * @param cutoff if above 0, a pixel of less alpha is left out, and any other is opaque
   * @param translucent whether it is blended with what lies behind it
   * @param lit whether light falls on it
   */
  public record Material(
      int color,
      @Nullable Texture texture,
      float cutoff,
      boolean translucent,
      boolean twoSided,
      boolean lit) {}

  /**
   * A picture on a surface. The build gives it a page of its own if it has to repeat.
   *
   * @param nearest whether it asks for hard edges between its pixels
   */
  public record Texture(Region region, Page.Wrap wrapU, Page.Wrap wrapV, boolean nearest) {}
}
