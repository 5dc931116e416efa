package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.util.List;

/**
 * Draws a model's parts through a shader's code. To the code, the sprite is the part's picture in
 * its colours and under the light, unless the code reads the normal, and so lights it itself.
 */
final class ModelProgram extends EffectProgram {
  /** The basic effect. */
  static final String BASIC = "vec4 effect(vec2 at) { return saggarTexture(sprite, at); }\n";

  /**
   * The view holds the model within a ball of radius 1. The lens has the sine and the cosine of
   * half the field of view, and a nudge towards the eye. The ball then just fills the square and
   * the depth.
   */
  private static final String VERTEX =
      """
      layout(location = 3) in vec3 saggarPoint;
      layout(location = 4) in vec3 saggarNormal;
      layout(location = 5) in vec2 saggarUv;
      uniform mat4 saggarView;
      uniform vec3 saggarLens;
      uniform vec3 saggarWorld[2];
      uniform vec4 saggarBase;
      out vec3 saggarWorldPoint;
      out vec3 saggarFacing;
      out vec2 saggarAt;
      out vec4 saggarPaint;
      flat out vec4 saggarTint;
      void main() {
        vec3 point = (saggarView * vec4(saggarPoint, 1.0)).xyz;
        vec3 seen = vec3(point.xy * vec2(saggarLens.y, -saggarLens.y), 1.0 - point.z * saggarLens.x);
        mat3 axes = mat3(saggarView);
        mat3 turned = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
        vec3 normal = turned * saggarNormal;
        float longest = max(max(abs(normal.x), abs(normal.y)), max(abs(normal.z), 1e-30));
        saggarFacing = normalize(normal / longest + vec3(0.0, 0.0, 1e-6)) * (dot(turned[0], axes[0]) < 0.0 ? -1.0 : 1.0);
        saggarWorldPoint = vec3(dot(saggarWorld[0], seen), dot(saggarWorld[1], seen), seen.z);
        saggarAt = saggarUv;
        saggarPaint = saggarColor * saggarBase;
        saggarTint = saggarShaded();
        float depth = (saggarLens.x - point.z) * 0.99 - saggarLens.z * seen.z;
        gl_Position = vec4(dot(saggarRowX, seen), dot(saggarRowY, seen), depth, seen.z);
      }
      """;

  /**
   * {@code saggarSides} has 1 if GL's front is the model's and else -1; the side to show, or 0 for
   * both; and the cutoff. {@code saggarWrap} has the ordinal of each axis's wrap.
   */
  private static final String INPUTS =
      """
      in vec3 saggarWorldPoint;
      in vec3 saggarFacing;
      in vec2 saggarAt;
      in vec4 saggarPaint;
      flat in vec4 saggarTint;
      uniform vec4 saggarPicture[3];
      uniform vec3 saggarLight[3];
      uniform vec3 saggarSides;
      uniform vec2 saggarWrap;
      vec2 worldPosition;
      vec3 surfaceNormal;
      """;

  /**
   * What does not show must not hide what lies behind it, so it is discarded, after every look-up.
   */
  private static final String MAIN =
      """

      precision highp float;
      void main() {
        float saggarSide = gl_FrontFacing ? saggarSides.x : -saggarSides.x;
        surfaceNormal = saggarFacing * saggarSide / max(length(saggarFacing), 1e-6);
        worldPosition = saggarWorldPoint.xy / saggarWorldPoint.z;
        sprite = SaggarPicture(saggarPicture[0], saggarPicture[1], saggarPicture[2]);
        spriteSize = sprite.size.xy;
        vec2 saggarPlace = mix(saggarAt, 1.0 - abs(mod(saggarAt, 2.0) - 1.0), equal(saggarWrap, vec2(2.0)));
        vec2 saggarEdge = min(0.5 / spriteSize, 0.5);
        saggarPlace = mix(clamp(saggarPlace, saggarEdge, 1.0 - saggarEdge), saggarAt, equal(saggarWrap, vec2(1.0)));
        float saggarFade = max(max(saggarTint.r, saggarTint.g), max(saggarTint.b, saggarTint.a));
        vec3 saggarLit = saggarLight[0] + saggarLight[1] * max(dot(surfaceNormal, saggarLight[2]), 0.0);
        saggarHue = saggarTint.rgb / max(saggarFade, 1.0 / 4096.0) * saggarPaint.rgb * saggarLit;
        float saggarOwn = saggarTexture(sprite, saggarPlace).a;
        vec4 saggarColor = effect(saggarPlace);
        saggarColor.a *= saggarSides.z > 0.0 ? step(saggarSides.z, saggarOwn * saggarPaint.a) / max(saggarOwn, 1.0 / 4096.0) : saggarPaint.a;
        saggarColor = clamp(saggarColor, 0.0, 1.0);
        if (saggarSide * saggarSides.y < 0.0 || saggarColor.a == 0.0) {
          discard;
        }
        saggarWrite(vec4(saggarColor.rgb * saggarFade, saggarTint.a) * saggarColor.a);
      }
      """;

  /** Whether the code does its own lighting. */
  final boolean lights;

  // The uniforms' locations.
  int view;
  int lens;
  int base;
  int sides;
  int wrap;
  final int[] picture = new int[3];

  /** The ambient colour, the light's colour, and the way to the light. */
  final int[] light = new int[3];

  ModelProgram(
      Graphics graphics, String name, String code, List<Uniform> uniforms, boolean masked) {
    super(graphics, name, code, uniforms, masked);
    lights = code.contains("surfaceNormal");
  }

  @Override
  void linked(Gl gl) {
    super.linked(gl);
    view = location("saggarView");
    lens = location("saggarLens");
    base = location("saggarBase");
    sides = location("saggarSides");
    wrap = location("saggarWrap");
    for (int i = 0; i < 3; i++) {
      picture[i] = location("saggarPicture[" + i + "]");
      light[i] = location("saggarLight[" + i + "]");
    }
  }

  @Override
  String vertexSource() {
    return VERTEX;
  }

  @Override
  String fragmentSource() {
    return around(INPUTS, MAIN);
  }
}
