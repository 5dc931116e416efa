package dev.saggar.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.internal.Codes;
import org.junit.jupiter.api.Test;

class CodesTest {
  @Test
  void layoutsAllowOneCodeForEachConstant() {
    assertThat(Compression.values()).hasSize(Codes.COMPRESSIONS);
    assertThat(TextureFormat.values()).hasSize(Codes.TEXTURE_FORMATS);
    assertThat(Page.Filter.values()).hasSize(Codes.FILTERS);
    assertThat(Page.Wrap.values()).hasSize(Codes.WRAPS);
    assertThat(TileMap.Orientation.values()).hasSize(Codes.ORIENTATIONS);
    assertThat(TileMap.RenderOrder.values()).hasSize(Codes.RENDER_ORDERS);
    assertThat(Layer.Kind.values()).hasSize(Codes.LAYER_KINDS);
    assertThat(Layer.BlendMode.values()).hasSize(Codes.BLEND_MODES);
    assertThat(MapObject.Shape.values()).hasSize(Codes.SHAPES);
    assertThat(Tileset.Alignment.values()).hasSize(Codes.ALIGNMENTS);
    assertThat(Tileset.Scaling.values()).hasSize(Codes.SCALINGS);
    assertThat(Particles.Mode.values()).hasSize(Codes.PARTICLE_MODES);
    assertThat(Particles.Trait.values()).hasSize(Codes.PARTICLE_TRAITS);
    assertThat(Sound.Format.values()).hasSize(Codes.SOUND_FORMATS);
    assertThat(ShapedGlyphs.Kind.values()).hasSize(Codes.GLYPH_KINDS);
    assertThat(Value.Kind.values()).hasSize(Codes.VALUE_KINDS);
  }

  @Test
  void kindsThatPointToMoreBytesHaveTheirOrdinals() {
    assertThat(Value.Kind.STRING.ordinal()).isEqualTo(Codes.STRING_VALUE);
    assertThat(Value.Kind.BYTES.ordinal()).isEqualTo(Codes.BYTES_VALUE);
    assertThat(Value.Kind.LIST.ordinal()).isEqualTo(Codes.LIST_VALUE);
    assertThat(Value.Kind.DICTIONARY.ordinal()).isEqualTo(Codes.DICTIONARY_VALUE);
    assertThat(Value.Kind.FILE.ordinal()).isEqualTo(Codes.FILE_VALUE);
  }
}
