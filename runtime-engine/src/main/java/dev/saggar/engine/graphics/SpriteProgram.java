package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;

/**
 * The program for draw calls with no effect. Each pixel pays for every step, so there is a variant
 * for each number of pages, and there are variants that leave steps out.
 */
final class SpriteProgram extends Program {
  /** Derivatives are taken before any branch that a page's kind decides. */
  private static final String RESOLVE =
      """
        float pixel = saggarPixel(uv * vec2(size));
        texel = edge.z > 0.0 ? vec4(saggarCover(texel, edge.xy, pixel)) : texel;
      """;

  private final int pages;
  private final boolean tinted;
  private final boolean lossy;

  /** Whether each vertex says which page it is from, and whether that one is lossy. */
  private final boolean general;

  /** Whether a page may be a distance field. */
  private final boolean fields;

  private final int[] steps;
  private final int[] edges;

  SpriteProgram(
      Graphics graphics, int pages, boolean tinted, boolean lossy, boolean masked, boolean fields) {
    super(graphics, masked);
    this.pages = pages;
    this.tinted = tinted;
    this.lossy = lossy;
    this.general = pages > 1 || masked || fields;
    this.fields = fields;
    this.edges = new int[pages];
    this.steps = new int[pages];
  }

  /** A lossy texture's colour is held to its alpha. Others' may exceed it, to add light. */
  void setPage(Gl gl, int slot, DrawCall call) {
    Texture texture = call.textures[slot];
    if (fields) {
      gl.uniform3f(
          edges[slot], call.edges[2 * slot], call.edges[2 * slot + 1], texture.isField() ? 1 : 0);
    }
    gl.uniform3f(steps[slot], texture.stepX(), texture.stepY(), texture.isLossy() ? 0 : 1);
  }

  @Override
  RuntimeException refused(String log) {
    return new GraphicsException("the GPU's driver refused the sprite shader: " + log);
  }

  @Override
  void linked(Gl gl) {
    for (int slot = 0; slot < pages; slot++) {
      steps[slot] = location("steps[" + slot + "]");
      edges[slot] = fields ? location("edges[" + slot + "]") : -1;
      gl.uniform1i(location("page" + slot), slot);
    }
  }

  @Override
  String vertexSource() {
    return varyings("out")
        + (fields ? "uniform vec3 edges[" + pages + "];\n" : "")
        + ("uniform vec3 steps[" + pages + "];\nvoid main() {\n")
        + (general ? "  uint index = saggarPlace >> 28;\n" : "  int index = 0;\n")
        + (general ? "  page = vec2(index, steps[index].z);\n" : "")
        + (fields ? "  edge = edges[index];\n" : "")
        + (tinted ? "  tint = saggarShaded();\n" : "")
        + "  uv = vec2(uvec2(saggarPlace, saggarPlace >> 14) & 16383u) * steps[index].xy;\n"
        + "  gl_Position = saggarProjected();\n}\n";
  }

  @Override
  String fragmentSource() {
    StringBuilder source = new StringBuilder(varyings("in"));
    for (int slot = 0; slot < pages; slot++) {
      source.append("uniform mediump sampler2D page").append(slot).append(";\n");
    }
    String ceiling = general ? "max(texel.a, page.y)" : "texel.a";
    return source
        + (fields ? FIELD : "")
        + "void main() {\n  mediump vec4 texel;\n"
        + (fields ? "  ivec2 size;\n" : "")
        + sample(0, pages)
        + (fields ? RESOLVE : "")
        + (lossy ? "  texel = min(texel, " + ceiling + ");\n" : "")
        + (tinted ? "  saggarWrite(texel * tint);\n}\n" : "  saggarWrite(texel);\n}\n");
  }

  /** {@code page} is the slot, and the least ceiling of its colour. */
  private String varyings(String way) {
    return (way + " vec2 uv;\n")
        + (tinted ? way + " mediump vec4 tint;\n" : "")
        + (general ? "flat " + way + " vec2 page;\n" : "")
        + (fields ? "flat " + way + " vec3 edge;\n" : "");
  }

  /** ES 3.0 cannot index samplers by a variable, so this halves the range until one is left. */
  private String sample(int from, int to) {
    if (to - from == 1) {
      return "texel = texture(page"
          + from
          + ", uv);\n"
          + (fields ? "size = textureSize(page" + from + ", 0);\n" : "");
    }
    int middle = (from + to) / 2;
    return ("if (page.x < " + (middle - 1) + ".5) {\n")
        + (sample(from, middle) + "} else {\n")
        + (sample(middle, to) + "}\n");
  }
}
