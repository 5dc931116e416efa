package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.TextureFormat;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One GL context and the surface that it draws to. It knows every GL object that was made through
 * it, so it can make them again after a lost context, and delete them at the end.
 */
public final class Graphics {
  final Gl gl;
  final Set<Resource> live = new LinkedHashSet<>();
  final List<RenderTexture> painted = new ArrayList<>();
  final QuadRenderer quads;
  final ModelRenderer models;
  @Nullable SpriteBatch activeBatch;

  /** The frames that the host has ended. */
  long frame;

  private final List<RenderTexture> masks = new ArrayList<>();
  private @Nullable SpriteBatch recorder;
  private @Nullable RenderTexture target;
  private @Nullable TextureRegion white;
  private @Nullable Set<TextureFormat> knownFormats;
  private int width;
  private int height;

  /** The context must be current on this thread whenever anything is drawn. */
  public Graphics(Gl gl, int width, int height) {
    this.gl = gl;
    quads = new QuadRenderer(this);
    models = new ModelRenderer(this);
    resize(width, height);
  }

  /** The width in pixels of what is being drawn to: the surface, or a render texture. */
  public int width() {
    return target == null ? width : target.width();
  }

  /** As {@link #width}, in pixels from top to bottom. */
  public int height() {
    return target == null ? height : target.height();
  }

  /** What the driver calls the GPU, or "unknown". */
  public String gpuName() {
    return Objects.toString(gl.getString(GlEnum.RENDERER), "unknown");
  }

  /** The longest side that a texture can have on this GPU. */
  public int maxTextureSize() {
    return gl.getInteger(GlEnum.MAX_TEXTURE_SIZE);
  }

  /** The formats of pages that this GPU can draw. */
  public Set<TextureFormat> textureFormats() {
    if (knownFormats == null) {
      knownFormats = askFormats();
    }
    return EnumSet.copyOf(knownFormats);
  }

  private Set<TextureFormat> askFormats() {
    Set<TextureFormat> formats =
        EnumSet.of(TextureFormat.RGBA8, TextureFormat.RGBA4444, TextureFormat.RGB565);
    Set<String> extensions = new HashSet<>();
    for (int i = gl.getInteger(GlEnum.NUM_EXTENSIONS) - 1; i >= 0; i--) {
      extensions.add(String.valueOf(gl.getStringi(GlEnum.EXTENSIONS, i)));
    }
    if (gl.shaderVersion().endsWith(" es") || extensions.contains("GL_ARB_ES3_compatibility")) {
      formats.add(TextureFormat.ETC2);
    }
    if (extensions.contains("GL_KHR_texture_compression_astc_ldr")) {
      Collections.addAll(
          formats, TextureFormat.ASTC_4X4, TextureFormat.ASTC_6X6, TextureFormat.ASTC_8X8);
    }
    return formats;
  }

  /** Fills all of what is being drawn to with a straight 0xAARRGGBB. */
  public void clear(int argb) {
    requireNoBatch("clear");
    bindTarget();
    float alpha = Colors.share(argb, 24);
    gl.disable(GlEnum.SCISSOR_TEST);
    gl.clearColor(
        Colors.share(argb, 16) * alpha,
        Colors.share(argb, 8) * alpha,
        Colors.share(argb, 0) * alpha,
        alpha);
    // A tiling GPU would otherwise load the depth that only models use.
    gl.clear(GlEnum.COLOR_BUFFER_BIT | GlEnum.DEPTH_BUFFER_BIT);
  }

  /** What has been drawn, as premultiplied 0xAARRGGBB with the top row first. It stalls the GPU. */
  public int[] readPixels() {
    requireNoBatch("read pixels");
    bindTarget();
    int columns = width();
    int rows = height();
    ByteBuffer bytes = ByteBuffer.allocateDirect(columns * rows * 4);
    gl.readPixels(0, 0, columns, rows, GlEnum.RGBA, GlEnum.UNSIGNED_BYTE, bytes);
    int[] pixels = new int[columns * rows];
    IntBuffer rgba = bytes.asIntBuffer();
    for (int row = 0; row < rows; row++) {
      rgba.get(pixels, (isTopDown() ? row : rows - 1 - row) * columns, columns);
    }
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = Integer.rotateRight(pixels[i], 8);
    }
    return pixels;
  }

  /** For hosts: the surface has a new size. */
  public void resize(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /**
   * For hosts: a frame is over. From this the engine learns which render textures are painted all
   * the time, and need no copy of each picture.
   */
  public void endFrame() {
    frame++;
    for (int i = 0; i < painted.size(); i++) {
      painted.get(i).copyIfAtRest();
    }
  }

  /** For hosts: the frames stop for a while, and the context may be lost before the next. */
  public void pause() {
    frame += RenderTexture.REST_FRAMES;
    endFrame();
  }

  /** For hosts: the context is gone, and its objects with it. This makes no GL call. */
  public void contextLost() {
    for (Resource resource : live) {
      resource.forget();
    }
    live.clear();
    knownFormats = null;
    if (activeBatch != null) {
      activeBatch.abandon();
    }
  }

  /**
   * For hosts: a new context is current. Render textures whose last painting was not copied are
   * painted again now, in the order in which they last were; everything else comes back when it is
   * next drawn.
   */
  public void contextRestored() {
    for (RenderTexture texture : new ArrayList<>(painted)) {
      texture.repaint();
    }
  }

  /** For hosts: deletes every GL object, while the context is still current. */
  public void dispose() {
    for (Resource resource : new ArrayList<>(live)) {
      resource.free();
    }
    painted.clear();
  }

  /** One opaque white pixel, for plain rectangles. */
  TextureRegion white() {
    if (white == null) {
      white = Texture.of(this, 1, 1, new int[] {-1}).region();
    }
    return white;
  }

  /** Whether GL's row 0 is the top. Render textures are drawn so, to be laid out as pages are. */
  boolean isTopDown() {
    return target != null;
  }

  /** The render texture that is being painted, or null for the surface. */
  @Nullable RenderTexture target() {
    return target;
  }

  void requireNotTarget(Texture texture) {
    if (texture.equals(target)) {
      throw new IllegalStateException("a render texture cannot be drawn to itself");
    }
  }

  /** The texture for a clip within this many others, at least as large as the target. */
  RenderTexture mask(int depth) {
    if (depth == masks.size()) {
      masks.add(new RenderTexture(this, width(), height()));
    }
    RenderTexture mask = masks.get(depth);
    if (mask.width() < width() || mask.height() < height()) {
      mask.release();
      mask =
          new RenderTexture(
              this, Math.max(mask.width(), width()), Math.max(mask.height(), height()));
      masks.set(depth, mask);
    }
    return mask;
  }

  /** The batch that sprite caches are drawn into. */
  SpriteBatch recorder() {
    if (recorder == null) {
      recorder = new SpriteBatch(this);
    }
    return recorder;
  }

  void drawTo(RenderTexture texture, Runnable drawing) {
    requireNoBatch("paint a render texture");
    // Now, because making it in the middle of a draw call would unbind that call's textures.
    texture.ensure();
    RenderTexture outer = target;
    target = texture;
    try {
      drawing.run();
      requireNoBatch("finish painting a render texture");
    } finally {
      target = outer;
    }
  }

  void bindTarget() {
    gl.bindFramebuffer(GlEnum.FRAMEBUFFER, target == null ? 0 : target.framebuffer());
  }

  void requireNoBatch(String action) {
    if (activeBatch != null) {
      throw new IllegalStateException("cannot " + action + " between a batch's begin and end");
    }
  }
}
