package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Page;

/** A linked pair of shaders that draws quads. */
abstract class Program extends Resource {
  /** The texture unit of the clip's mask, above those of the pages. */
  static final int MASK_UNIT = DrawCall.SLOTS;

  // Names start with "saggar", since some drivers refuse one that an effect's uniform has too.
  private static final String VERTEX_HEAD =
      """
      layout(location = 0) in vec2 saggarPosition;
      layout(location = 1) in uint saggarPlace;
      layout(location = 2) in vec4 saggarColor;
      uniform vec3 saggarRowX;
      uniform vec3 saggarRowY;
      uniform vec3 saggarShade[2];
      vec4 saggarProjected() {
        vec3 point = vec3(saggarPosition, 1.0);
        return vec4(dot(saggarRowX, point), dot(saggarRowY, point), 0.0, 1.0);
      }
      vec4 saggarShaded() {
        return max(saggarColor, saggarShade[1].y) * vec4(saggarShade[0], saggarShade[1].x);
      }
      """;

  /** Without the discard, a blend that replaces the destination would erase it outside the mask. */
  private static final String MASKED_OUTPUT =
      """
      uniform mediump sampler2D saggarMask;
      void saggarWrite(mediump vec4 color) {
        mediump float cover = texelFetch(saggarMask, ivec2(gl_FragCoord.xy), 0).a;
        if (cover == 0.0) {
          discard;
        }
        saggarResult = color * cover;
      }
      """;

  private static final String PLAIN_OUTPUT =
      "void saggarWrite(mediump vec4 color) {\n  saggarResult = color;\n}\n";

  /**
   * How much of a pixel a distance field covers. {@code edge} is the spread and the softness, and
   * {@code pixel} the field's texels across one pixel.
   */
  static final String FIELD =
      ("const float saggarReach = " + Page.FIELD_REACH + ".0;\n")
          + """
          float saggarPixel(vec2 texels) {
            vec2 across = dFdx(texels);
            vec2 down = dFdy(texels);
            return max(sqrt(0.5 * (dot(across, across) + dot(down, down))), 1.0 / 1024.0);
          }
          float saggarCover(vec4 texel, vec2 edge, float pixel) {
            float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
            float inside = (edge == vec2(0.0) ? median : texel.a) * 2.0 - 1.0;
            float ramp = min(pixel / saggarReach, 2.0);
            if (edge.y > ramp) {
              float glow = clamp(1.0 + (inside + edge.x) / edge.y, 0.0, 1.0);
              return glow * glow;
            }
            return clamp(0.5 + (inside + min(edge.x, 1.0 - 0.5 * ramp)) / ramp, 0.0, 1.0);
          }
          """;

  private final boolean masked;
  private int program;
  private int rowX;
  private int rowY;
  private int shadeColor;
  private int shadeAlpha;

  // What the uniforms hold, so that most draw calls need not set them. A new program's are all 0.
  private final Affine projection = new Affine();
  private int shade;
  private boolean colored;

  Program(Graphics graphics, boolean masked) {
    super(graphics);
    this.masked = masked;
  }

  /** It can call {@code saggarProjected} and {@code saggarShaded}, and read {@code saggarPlace}. */
  abstract String vertexSource();

  /** It gives its premultiplied colour to {@code saggarWrite}. */
  abstract String fragmentSource();

  /** Looks up the uniforms of a program that was just linked and is current. */
  abstract void linked(Gl gl);

  /** The exception for a driver that refuses the program, given what it said. */
  abstract RuntimeException refused(String log);

  /** Makes this the current program. */
  final void use(Gl gl) {
    ensure();
    gl.useProgram(program);
  }

  /**
   * For the current program: {@code toClip} takes vertices to clip space, and the premultiplied
   * 0xAARRGGBB multiplies their colours, or white if they are not {@code tinted}.
   */
  final void place(Gl gl, Affine toClip, int argb, boolean tinted) {
    if (!projection.is(toClip)) {
      projection.set(toClip);
      gl.uniform3f(rowX, toClip.xx, toClip.xy, toClip.tx);
      gl.uniform3f(rowY, toClip.yx, toClip.yy, toClip.ty);
    }
    if (argb != shade || tinted != colored) {
      shade = argb;
      colored = tinted;
      gl.uniform3f(
          shadeColor, Colors.share(argb, 16), Colors.share(argb, 8), Colors.share(argb, 0));
      gl.uniform3f(shadeAlpha, Colors.share(argb, 24), tinted ? 0 : 1, 0);
    }
  }

  final int location(String uniform) {
    return graphics.gl.getUniformLocation(program, uniform);
  }

  @Override
  final void create(Gl gl) {
    program = gl.createProgram();
    String output = "out mediump vec4 saggarResult;\n" + (masked ? MASKED_OUTPUT : PLAIN_OUTPUT);
    String log =
        attach(gl, GlEnum.VERTEX_SHADER, VERTEX_HEAD + vertexSource())
            + attach(gl, GlEnum.FRAGMENT_SHADER, output + fragmentSource());
    gl.linkProgram(program);
    // A context that was just lost makes no program, which the host is about to deal with.
    if (program != 0 && gl.getProgrami(program, GlEnum.LINK_STATUS) == 0) {
      throw refused(log + gl.getProgramInfoLog(program));
    }
    gl.useProgram(program);
    rowX = location("saggarRowX");
    rowY = location("saggarRowY");
    shadeColor = location("saggarShade[0]");
    shadeAlpha = location("saggarShade[1]");
    projection.set(0, 0, 0, 0, 0, 0);
    shade = 0;
    colored = true;
    gl.uniform1i(location("saggarMask"), MASK_UNIT);
    linked(gl);
  }

  @Override
  final void destroy(Gl gl) {
    // GL puts off deleting the program in use.
    gl.useProgram(0);
    gl.deleteProgram(program);
  }

  private String attach(Gl gl, int type, String source) {
    int shader = gl.createShader(type);
    gl.shaderSource(
        shader, gl.shaderVersion() + "\nprecision highp float;\nprecision highp int;\n" + source);
    gl.compileShader(shader);
    String log = gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return log;
  }
}
