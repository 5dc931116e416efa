package dev.saggar.importers.internal.model;

import dev.saggar.pack.Model;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a model's buffers back. */
final class Models {
  private Models() {}

  /**
   * For each corner of a part's triangles: position, normal and place, each rounded to a hundredth.
   */
  static List<String> corners(Model model, int part) {
    ByteBuffer vertices = model.vertices();
    ByteBuffer indices = model.indices();
    List<String> corners = new ArrayList<>();
    for (int i = 0; i < 3 * model.triangleCount(part); i++) {
      int at = 32 * indices.getInt(12 * model.firstTriangle(part) + 4 * i);
      corners.add(
          text(3, n -> vertices.getFloat(at + 4 * n))
              + " | "
              + text(3, n -> vertices.getShort(at + 12 + 2 * n) / 32767.0)
              + " | "
              + text(2, n -> vertices.getFloat(at + 20 + 4 * n)));
    }
    return corners;
  }

  static String text(int count, IntToDoubleFunction number) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                BigDecimal.valueOf(Math.round(100 * number.applyAsDouble(i)), 2)
                    .stripTrailingZeros()
                    .toPlainString())
        .collect(Collectors.joining(" "));
  }
}
