package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;

/**
 * The program for draw calls with a given number of textures. Fewer textures mean fewer branches.
 */
final class SpriteShader extends Resource {
  private final int textures;
  private final int[] steps;
  private int program;
  private int rowX;
  private int rowY;

  SpriteShader(Graphics graphics, int textures) {
    super(graphics);
    this.textures = textures;
    this.steps = new int[textures];
  }

  /** Makes this the current program; {@code toClip} takes vertices to clip space. */
  void use(Gl gl, Affine toClip) {
    ensure();
    gl.useProgram(program);
    gl.uniform3f(rowX, toClip.xx, toClip.xy, toClip.tx);
    gl.uniform3f(rowY, toClip.yx, toClip.yy, toClip.ty);
  }

  /** A lossy texture's colour is held to its alpha. Others' may exceed it, to add light. */
  void describe(Gl gl, int slot, Texture texture) {
    gl.uniform3f(steps[slot], texture.stepX(), texture.stepY(), texture.isLossy() ? 0 : 1);
  }

  @Override
  void create(Gl gl) {
    program = gl.createProgram();
    String log =
        attach(gl, GlEnum.VERTEX_SHADER, vertexSource())
            + attach(gl, GlEnum.FRAGMENT_SHADER, fragmentSource());
    gl.linkProgram(program);
    // A context that was just lost makes no program, which the host is about to deal with.
    if (program != 0 && gl.getProgrami(program, GlEnum.LINK_STATUS) == 0) {
      throw new GraphicsException(
          "the GPU's driver refused the sprite shader: " + log + gl.getProgramInfoLog(program));
    }
    gl.useProgram(program);
    rowX = gl.getUniformLocation(program, "rowX");
    rowY = gl.getUniformLocation(program, "rowY");
    for (int slot = 0; slot < textures; slot++) {
      steps[slot] = gl.getUniformLocation(program, "steps[" + slot + "]");
      gl.uniform1i(gl.getUniformLocation(program, "page" + slot), slot);
    }
  }

  @Override
  void destroy(Gl gl) {
    // GL puts off deleting the program in use.
    gl.useProgram(0);
    gl.deleteProgram(program);
  }

  private String attach(Gl gl, int type, String source) {
    int shader = gl.createShader(type);
    gl.shaderSource(shader, gl.shaderVersion() + "\nprecision highp float;\n" + source);
    gl.compileShader(shader);
    String log = gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return log;
  }

  private String vertexSource() {
    return "uniform vec3 steps["
        + textures
        + "];\n"
        + """
        uniform vec3 rowX;
        uniform vec3 rowY;
        layout(location = 0) in vec4 ac;
        layout(location = 1) in vec4 bd;
        layout(location = 2) in uvec3 places;
        layout(location = 3) in vec4 color;
        out vec2 uv;
        flat out mediump vec4 tint;
        flat out mediump float slot;
        flat out mediump float ceiling;
        void main() {
          vec4 others = (places.x >> 28) == 0u ? bd : ac.zyxw;
          vec3 u = vec3(places & 16383u);
          vec3 v = vec3((places >> 14) & 16383u);
          // The strip runs B, A, C, D. No corner is derived from the others, so all stay exact.
          vec4 corner =
              gl_VertexID == 0 ? vec4(others.xy, u.y, v.y)
              : gl_VertexID == 1 ? vec4(ac.xy, u.x, v.x)
              : gl_VertexID == 2 ? vec4(ac.zw, u.z, v.z)
              : vec4(others.zw, u.x + u.z - u.y, v.x + v.z - v.y);
          vec2 position = corner.xy;
          uint index = places.z >> 28;
          uv = corner.zw * steps[index].xy;
          slot = float(index);
          ceiling = steps[index].z;
          tint = color;
          gl_Position = vec4(dot(rowX, vec3(position, 1.0)), dot(rowY, vec3(position, 1.0)), 0.0, 1.0);
        }
        """;
  }

  private String fragmentSource() {
    StringBuilder source = new StringBuilder();
    for (int slot = 0; slot < textures; slot++) {
      source.append("uniform mediump sampler2D page").append(slot).append(";\n");
    }
    return source
        + """
        in vec2 uv;
        flat in mediump vec4 tint;
        flat in mediump float slot;
        flat in mediump float ceiling;
        out mediump vec4 result;
        void main() {
          mediump vec4 texel;
        """
        + sample(0, textures)
        + "  result = min(texel, max(texel.a, ceiling)) * tint;\n}\n";
  }

  /** ES 3.0 cannot index samplers by a variable, so this halves the range until one is left. */
  private static String sample(int from, int to) {
    if (to - from == 1) {
      return "texel = texture(page" + from + ", uv);\n";
    }
    int middle = (from + to) / 2;
    return "if (slot < "
        + (middle - 1)
        + ".5) {\n"
        + sample(from, middle)
        + "} else {\n"
        + sample(middle, to)
        + "}\n";
  }
}
