package dev.saggar.pipeline.content;

import java.util.List;
import java.util.Objects;

/**
 * Triangles over a sprite.
 *
 * @param vertices in pixels from the untrimmed top left
 * @param indices three vertices for each triangle
 */
public record Mesh(List<Point> vertices, List<Integer> indices) {
  /**
   * Copies the lists.
   *
   * @throws IndexOutOfBoundsException if an index names no vertex
   * @throws IllegalArgumentException if the indices are not whole triangles
   */
  public Mesh {
    vertices = List.copyOf(vertices);
    indices = List.copyOf(indices);
    for (int index : indices) {
      Objects.checkIndex(index, vertices.size());
    }
    if (indices.size() % 3 != 0) {
      throw new IllegalArgumentException(indices.size() + " indices are not whole triangles");
    }
  }
}
