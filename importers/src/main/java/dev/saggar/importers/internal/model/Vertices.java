package dev.saggar.importers.internal.model;

import dev.saggar.pipeline.content.ModelContent.Material;
import dev.saggar.pipeline.content.ModelContent.Surface;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * A file's lists of positions, texture coordinates and normals, from which surfaces take what they
 * use.
 */
final class Vertices {
  /**
   * One corner of a triangle, as places in the lists.
   *
   * @param uv -1 for none
   * @param normal below 0 if it is to be worked out. Corners with one position and one such number
   *     share theirs
   */
  record Corner(int position, int uv, int normal) {}

  private final float[] positions;
  private final float[] uvs;
  private final float[] normals;

  /** One for each position, or none. */
  private final int[] colors;

  private final Map<Corner, double[]> workedOut = new HashMap<>();

  Vertices(float[] positions, float[] uvs, float[] normals, int[] colors) {
    this.positions = positions;
    this.uvs = uvs;
    this.normals = normals;
    this.colors = colors;
  }

  /** Rounds channels from 0 to 1 into a 0xAARRGGBB. */
  static int color(double red, double green, double blue, double alpha) {
    return level(alpha) << 24 | level(red) << 16 | level(green) << 8 | level(blue);
  }

  private static int level(double channel) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, channel)));
  }

  /** Whether there is such a normal, and it points somewhere. */
  boolean hasNormal(int normal) {
    return normal >= 0 && normal < normals.length / 3 && length(at(normals, normal)) > 0;
  }

  double[] position(int position) {
    return at(positions, position);
  }

  /** Adds a triangle's own normal, by the angle at each corner, to those that are worked out. */
  void weigh(Corner first, Corner second, Corner third) {
    Corner[] corners = {first, second, third};
    for (int i = 0; i < 3; i++) {
      if (corners[i].normal() < 0) {
        double[] from = position(corners[i].position());
        double[] next = minus(position(corners[(i + 1) % 3].position()), from);
        double[] last = minus(position(corners[(i + 2) % 3].position()), from);
        double[] normal = cross(next, last);
        double area = length(normal);
        double weight = area > 0 ? StrictMath.atan2(area, dot(next, last)) / area : 0;
        double[] sum =
            workedOut.computeIfAbsent(
                new Corner(corners[i].position(), 0, corners[i].normal()), key -> new double[3]);
        Arrays.setAll(sum, axis -> sum[axis] + weight * normal[axis]);
      }
    }
  }

  /**
   * Makes a surface, once all its triangles and their neighbours have been weighed.
   *
   * @param corners three for each triangle
   * @param placing takes a pair of texture coordinates from the list to the picture
   */
  Surface surface(List<Corner> corners, Material material, UnaryOperator<float[]> placing) {
    Map<Corner, Integer> numbers = new LinkedHashMap<>();
    int[] indices =
        corners.stream()
            .mapToInt(corner -> numbers.computeIfAbsent(corner, key -> numbers.size()))
            .toArray();
    int count = numbers.size();
    float[] ownPositions = new float[3 * count];
    float[] ownNormals = new float[3 * count];
    float[] ownUvs = new float[2 * count];
    int[] ownColors = new int[count];
    numbers.forEach(
        (corner, i) -> {
          System.arraycopy(positions, 3 * corner.position(), ownPositions, 3 * i, 3);
          double[] normal =
              corner.normal() >= 0
                  ? at(normals, corner.normal())
                  : Objects.requireNonNull(
                      workedOut.get(new Corner(corner.position(), 0, corner.normal())));
          double length = length(normal);
          for (int axis = 0; axis < 3; axis++) {
            // A triangle with no area shows nowhere, so any normal does.
            ownNormals[3 * i + axis] =
                length > 0 ? (float) (normal[axis] / length) : axis == 2 ? 1 : 0;
          }
          if (corner.uv() >= 0) {
            System.arraycopy(
                placing.apply(Arrays.copyOfRange(uvs, 2 * corner.uv(), 2 * corner.uv() + 2)),
                0,
                ownUvs,
                2 * i,
                2);
          }
          ownColors[i] = colors.length == 0 ? -1 : colors[corner.position()];
        });
    return new Surface(ownPositions, ownNormals, ownUvs, ownColors, indices, material);
  }

  private static double[] at(float[] list, int index) {
    return new double[] {list[3 * index], list[3 * index + 1], list[3 * index + 2]};
  }

  static double[] minus(double[] a, double[] b) {
    return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
  }

  static double[] cross(double[] a, double[] b) {
    return new double[] {
      a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    };
  }

  static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  private static double length(double[] vector) {
    return Math.sqrt(dot(vector, vector));
  }
}
