package dev.saggar.engine.graphics;

/** OpenGL's numbers for what the engine uses. */
final class GlEnum {
  static final int TRIANGLES = 0x0004;
  static final int OUT_OF_MEMORY = 0x0505;
  static final int CONTEXT_LOST = 0x0507;
  static final int DEPTH_BUFFER_BIT = 0x0100;
  static final int DEPTH_TEST = 0x0b71;
  static final int SHORT = 0x1402;
  static final int DEPTH_COMPONENT = 0x1902;
  static final int DEPTH_COMPONENT16 = 0x81a5;
  static final int DEPTH_ATTACHMENT = 0x8d00;
  static final int BLEND = 0x0be2;
  static final int SCISSOR_TEST = 0x0c11;
  static final int UNPACK_ALIGNMENT = 0x0cf5;
  static final int RENDERER = 0x1f01;
  static final int MAX_TEXTURE_SIZE = 0x0d33;
  static final int TEXTURE_2D = 0x0de1;
  static final int UNSIGNED_BYTE = 0x1401;
  static final int UNSIGNED_SHORT = 0x1403;
  static final int UNSIGNED_INT = 0x1405;
  static final int FLOAT = 0x1406;
  static final int RGB = 0x1907;
  static final int RGBA = 0x1908;
  static final int EXTENSIONS = 0x1f03;
  static final int NEAREST = 0x2600;
  static final int LINEAR = 0x2601;
  static final int NEAREST_MIPMAP_NEAREST = 0x2700;
  static final int LINEAR_MIPMAP_LINEAR = 0x2703;
  static final int TEXTURE_MAG_FILTER = 0x2800;
  static final int TEXTURE_MIN_FILTER = 0x2801;
  static final int TEXTURE_WRAP_S = 0x2802;
  static final int TEXTURE_WRAP_T = 0x2803;
  static final int REPEAT = 0x2901;
  static final int COLOR_BUFFER_BIT = 0x4000;
  static final int UNSIGNED_SHORT_4_4_4_4 = 0x8033;
  static final int RGBA4 = 0x8056;
  static final int RGBA8 = 0x8058;
  static final int CLAMP_TO_EDGE = 0x812f;
  static final int TEXTURE_MAX_LEVEL = 0x813d;
  static final int NUM_EXTENSIONS = 0x821d;
  static final int UNSIGNED_SHORT_5_6_5 = 0x8363;
  static final int MIRRORED_REPEAT = 0x8370;
  static final int TEXTURE0 = 0x84c0;
  static final int ARRAY_BUFFER = 0x8892;
  static final int ELEMENT_ARRAY_BUFFER = 0x8893;
  static final int STREAM_DRAW = 0x88e0;
  static final int STATIC_DRAW = 0x88e4;
  static final int FRAGMENT_SHADER = 0x8b30;
  static final int VERTEX_SHADER = 0x8b31;
  static final int LINK_STATUS = 0x8b82;
  static final int FRAMEBUFFER_COMPLETE = 0x8cd5;
  static final int COLOR_ATTACHMENT0 = 0x8ce0;
  static final int FRAMEBUFFER = 0x8d40;
  static final int COMPRESSED_RGB8_ETC2 = 0x9274;
  static final int COMPRESSED_RGBA8_ETC2_EAC = 0x9278;
  static final int COMPRESSED_RGBA_ASTC_4X4 = 0x93b0;
  static final int COMPRESSED_RGBA_ASTC_6X6 = 0x93b4;
  static final int COMPRESSED_RGBA_ASTC_8X8 = 0x93b7;

  private GlEnum() {}
}
