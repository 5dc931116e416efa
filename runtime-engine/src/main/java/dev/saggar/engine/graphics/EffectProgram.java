package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.PackException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shader's code within a program that hides pages and premultiplied colour from it. The code sees
 * each picture as a {@code SaggarPicture}: the sprite on texture unit 0, and its own on those
 * above.
 */
class EffectProgram extends Program {
  private static final String VERTEX =
      """
      layout(location = 3) in vec4 saggarPlaceAndSize;
      layout(location = 4) in vec4 saggarEdges;
      layout(location = 5) in vec4 saggarUvs;
      uniform vec3 saggarWorld[2];
      out vec2 worldPosition;
      out vec2 saggarAt;
      out vec4 saggarTint;
      flat out vec4 saggarVisible;
      flat out vec4 saggarCorners;
      flat out vec4 saggarSize;
      void main() {
        vec3 point = vec3(saggarPosition, 1.0);
        worldPosition = vec2(dot(saggarWorld[0], point), dot(saggarWorld[1], point));
        saggarAt = saggarPlaceAndSize.xy;
        saggarTint = saggarShaded();
        saggarVisible = saggarEdges;
        saggarCorners = saggarUvs;
        saggarSize = vec4(saggarPlaceAndSize.zw, float(saggarPlace & 7u), 0.0);
        gl_Position = saggarProjected();
      }
      """;

  private static final String INPUTS =
      """
      in vec2 worldPosition;
      in vec2 saggarAt;
      in vec4 saggarTint;
      flat in vec4 saggarVisible;
      flat in vec4 saggarCorners;
      flat in vec4 saggarSize;
      vec3 surfaceNormal = vec3(0.0, 0.0, 1.0);
      """;

  /** {@code size} is the width and height, {@link Fitting#traits} and the texture unit. */
  private static final String DECLARATIONS =
      """
      struct SaggarPicture {
        vec4 visible;
        vec4 corners;
        vec4 size;
      };
      uniform float spriteMargin;
      uniform vec3 saggarField;
      SaggarPicture sprite;
      vec2 spriteSize;
      vec3 saggarHue;
      """;

  /** Alpha has a floor both ways, so that a texel which only adds light keeps its colour. */
  private static final String LOOK_UPS =
      """
      vec4 saggarTexture(SaggarPicture picture, vec2 at) {
        int traits = int(picture.size.z);
        vec2 share = (at - picture.visible.xy) / (picture.visible.zw - picture.visible.xy);
        bool inside = (traits & 4) != 0 || all(lessThan(abs(share - 0.5), vec2(0.5001)));
        share = (traits & 1) != 0 ? share.yx : share;
        vec4 texel = saggarSample(picture.size.w, mix(picture.corners.xy, picture.corners.zw, share));
        if (saggarField.z > 0.0 && picture.size.w == 0.0) {
          vec2 texels = share * (picture.corners.zw - picture.corners.xy) * vec2(textureSize(saggarPage0, 0));
          texel = vec4(saggarCover(texel, saggarField.xy, saggarPixel(texels)));
        }
        texel = (traits & 2) != 0 ? min(texel, texel.a) : texel;
        texel.rgb *= (picture.size.w == 0.0 ? saggarHue : vec3(1.0)) / max(texel.a, 1.0 / 4096.0);
        return inside ? texel : vec4(0.0);
      }
      ivec2 saggarTextureSize(SaggarPicture picture, int level) {
        return ivec2(picture.size.xy + 0.5);
      }
      vec4 saggarTexelFetch(SaggarPicture picture, ivec2 point, int level) {
        return saggarTexture(picture, (vec2(point) + 0.5) / picture.size.xy);
      }
      """;

  /** The tint's hue goes into the effect, and its opacity applies to what comes out. */
  private static final String MAIN =
      """

      precision highp float;
      void main() {
        sprite = SaggarPicture(saggarVisible, saggarCorners, vec4(saggarSize.xyz, 0.0));
        spriteSize = saggarSize.xy;
        float saggarFade = max(max(saggarTint.r, saggarTint.g), max(saggarTint.b, saggarTint.a));
        saggarHue = saggarTint.rgb / max(saggarFade, 1.0 / 4096.0);
        vec4 saggarColor = effect(saggarAt);
        saggarColor.a = clamp(saggarColor.a, 0.0, 1.0);
        saggarColor.rgb = clamp(saggarColor.rgb * max(saggarColor.a, 1.0 / 4096.0), 0.0, 1.0);
        saggarWrite(saggarColor * vec4(vec3(saggarFade), saggarTint.a));
      }
      """;

  private final String name;
  private final String code;
  private final List<Uniform> uniforms;
  private final int[][] locations;
  private int pictures;
  private int margin;
  private int field;
  private int worldX;
  private int worldY;

  EffectProgram(
      Graphics graphics, String name, String code, List<Uniform> uniforms, boolean masked) {
    super(graphics, masked);
    this.name = name;
    this.code = code;
    this.uniforms = uniforms;
    locations = new int[uniforms.size()][];
    for (Uniform uniform : uniforms) {
      pictures = Math.max(pictures, uniform.unit);
    }
  }

  /** Sends an effect's values, and the transform from vertices to the batch's world. */
  void send(Gl gl, Effect effect, DrawCall call, Affine toWorld, Filter filter) {
    gl.uniform3f(field, call.edges[0], call.edges[1], call.textures[0].isField() ? 1 : 0);
    gl.uniform1f(margin, effect.margin());
    sendValues(gl, effect, toWorld, filter);
  }

  final void sendValues(Gl gl, @Nullable Effect effect, Affine toWorld, Filter filter) {
    gl.uniform3f(worldX, toWorld.xx, toWorld.xy, toWorld.tx);
    gl.uniform3f(worldY, toWorld.yx, toWorld.yy, toWorld.ty);
    for (int i = 0; effect != null && i < locations.length; i++) {
      effect.send(gl, i, locations[i], filter);
    }
  }

  /** Damage can give a shader any code, so this is a fault of the pack. */
  @Override
  RuntimeException refused(String log) {
    return new PackException("the GPU's driver refused " + name + ": " + log);
  }

  @Override
  void linked(Gl gl) {
    margin = location("spriteMargin");
    field = location("saggarField");
    worldX = location("saggarWorld[0]");
    worldY = location("saggarWorld[1]");
    for (int unit = 0; unit <= pictures; unit++) {
      gl.uniform1i(location("saggarPage" + unit), unit);
    }
    for (int i = 0; i < locations.length; i++) {
      Uniform uniform = uniforms.get(i);
      locations[i] = new int[uniform.parts];
      for (int part = 0; part < uniform.parts; part++) {
        locations[i][part] = location(uniform.partName(part));
      }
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

  /** The code, with the look-ups, between what it is given and what calls it. */
  final String around(String inputs, String main) {
    StringBuilder source = new StringBuilder(inputs + DECLARATIONS);
    StringBuilder sample = new StringBuilder("vec4 saggarSample(float unit, vec2 uv) {\n");
    for (int unit = pictures; unit >= 0; unit--) {
      source.append("uniform mediump sampler2D saggarPage").append(unit).append(";\n");
      sample.append(unit > 0 ? "  if (unit == " + unit + ".0)" : " ");
      sample.append(" return texture(saggarPage").append(unit).append(", uv);\n");
    }
    return source.append(sample) + "}\n" + FIELD + LOOK_UPS + code + main;
  }
}
