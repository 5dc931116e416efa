package dev.saggar.importers.internal.model;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.content.ModelContent;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.Tone;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes the base colour and its texture from a glTF file's materials. */
final class GltfMaterials {
  /**
   * A material, and how it reads a primitive.
   *
   * @param uvSet which of its sets of texture coordinates
   */
  record Look(ModelContent.Material material, int uvSet, UnaryOperator<float[]> placing) {}

  /**
   * {@code KHR_materials_pbrSpecularGlossiness}, which older exports have in place of a base
   * colour.
   */
  static final class Glossy {
    float @Nullable [] diffuseFactor;
    @Nullable TextureInfo diffuseTexture;
  }

  /** {@code KHR_texture_transform}. */
  static final class Placing {
    float @Nullable [] offset;
    float @Nullable [] scale;
    float rotation;
    @Nullable Integer texCoord;
  }

  private final GltfFile file;
  private final ImportContext context;
  private final Map<Integer, Optional<Picture>> pictures = new HashMap<>();

  GltfMaterials(GltfFile file, ImportContext context) {
    this.file = file;
    this.context = context;
  }

  /** glTF gives colours in linear light, and pictures and the screen are sRGB. */
  static int color(float red, float green, float blue, float alpha) {
    return Vertices.color(encoded(red), encoded(green), encoded(blue), alpha);
  }

  private static double encoded(float light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
  }

  /** With no index it is the format's default. */
  Look look(@Nullable Integer index) {
    Material material =
        index == null ? new Material() : file.item(file.document.getMaterials(), index, "material");
    MaterialPbrMetallicRoughness base =
        Objects.requireNonNullElseGet(
            material.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
    Optional<Glossy> glossy =
        file.extension(material, "KHR_materials_pbrSpecularGlossiness", Glossy.class);
    float[] factor =
        file.numbers(
            glossy.isPresent() ? glossy.get().diffuseFactor : base.getBaseColorFactor(),
            "colour",
            1,
            1,
            1,
            1);
    TextureInfo info =
        glossy.isPresent() ? glossy.get().diffuseTexture : base.getBaseColorTexture();
    boolean translucent = "BLEND".equals(material.getAlphaMode());
    float cutoff =
        "MASK".equals(material.getAlphaMode())
            ? Objects.requireNonNullElse(material.getAlphaCutoff(), 0.5f)
            : 0;
    boolean opaque = !translucent && !(cutoff > 0);
    ModelContent.Material result =
        new ModelContent.Material(
            color(factor[0], factor[1], factor[2], opaque ? 1 : factor[3]),
            info == null ? null : texture(info, opaque),
            cutoff,
            translucent,
            Boolean.TRUE.equals(material.isDoubleSided()),
            file.extension(material, "KHR_materials_unlit", Object.class).isEmpty());
    if (info == null) {
      return new Look(result, 0, uv -> uv);
    }
    Placing placing =
        file.extension(info, "KHR_texture_transform", Placing.class).orElseGet(Placing::new);
    float[] offset = file.numbers(placing.offset, "texture's offset", 0, 0);
    float[] scale = file.numbers(placing.scale, "texture's scale", 1, 1);
    float sin = (float) StrictMath.sin(placing.rotation);
    float cos = (float) StrictMath.cos(placing.rotation);
    return new Look(
        result,
        Objects.requireNonNullElse(
            placing.texCoord, Objects.requireNonNullElse(info.getTexCoord(), 0)),
        uv ->
            new float[] {
              offset[0] + cos * scale[0] * uv[0] + sin * scale[1] * uv[1],
              offset[1] - sin * scale[0] * uv[0] + cos * scale[1] * uv[1]
            });
  }

  private ModelContent.@Nullable Texture texture(TextureInfo info, boolean opaque) {
    Texture texture = file.item(file.document.getTextures(), info.getIndex(), "texture");
    Integer source =
        texture.getSource() != null
            ? texture.getSource()
            : file.extension(texture, "EXT_texture_webp", Texture.class)
                .map(Texture::getSource)
                .orElse(null);
    if (source == null) {
      Problems.missing(
          context,
          file.location,
          "texture " + info.getIndex() + " has no PNG, JPEG or WebP picture");
      return null;
    }
    Sampler sampler =
        texture.getSampler() == null
            ? new Sampler()
            : file.item(file.document.getSamplers(), texture.getSampler(), "sampler");
    // An opaque material shows the colours under a picture's alpha, which premultiplying would
    // lose.
    Tone tone = opaque ? new Tone.Channels(Tone.Channel.SAME, Tone.Channel.FULL) : Tone.PLAIN;
    return pictures
        .computeIfAbsent(source, this::picture)
        .map(
            picture ->
                new ModelContent.Texture(
                    Region.whole(picture).withTone(tone),
                    wrap(sampler.getWrapS()),
                    wrap(sampler.getWrapT()),
                    Objects.equals(sampler.getMagFilter(), GltfConstants.GL_NEAREST)))
        .orElse(null);
  }

  private Optional<Picture> picture(int index) {
    Image image = file.item(file.document.getImages(), index, "image");
    String uri = image.getUri();
    if (uri != null && !GltfFile.isData(uri)) {
      return Problems.picture(context, GltfFile.path(uri), file.location);
    }
    ByteBuffer embedded =
        uri == null
            ? file.bytes(file.view(image.getBufferView()))
            : ByteBuffer.wrap(file.data(uri));
    byte[] bytes = new byte[embedded.remaining()];
    embedded.get(bytes);
    return Optional.of(context.embeddedPicture(bytes, file.location));
  }

  private static Page.Wrap wrap(@Nullable Integer mode) {
    return switch (Objects.requireNonNullElse(mode, GltfConstants.GL_REPEAT)) {
      case GltfConstants.GL_CLAMP_TO_EDGE -> Page.Wrap.CLAMP;
      case GltfConstants.GL_MIRRORED_REPEAT -> Page.Wrap.MIRROR;
      default -> Page.Wrap.REPEAT;
    };
  }
}
