package dev.saggar.engine.graphics;

import dev.saggar.pack.Model;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sprite;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Turns packs' pages into textures and their regions into things to draw, each once. */
public final class PackTextures {
  private static final Sprite.Edge[] EDGES = Sprite.Edge.values();

  private static final class Loaded {
    final @Nullable Texture[] pages;
    final @Nullable TextureRegion[] regions;
    final Map<String, ModelBuffers> models = new HashMap<>();

    Loaded(Pack pack) {
      pages = new Texture[pack.pageCount()];
      regions = new TextureRegion[pack.regions().count()];
    }
  }

  private final Graphics graphics;

  // Weak, since a view of a pack that was forgotten may still ask for its regions.
  private final Map<Pack, Loaded> packs = new WeakHashMap<>();

  /** The pages that several packs draw from, by their ids. Those packs keep them alive. */
  private final Map<Long, WeakReference<Texture>> shared = new HashMap<>();

  /** Textures for one context. A {@code ContentManager} has its own. */
  public PackTextures(Graphics graphics) {
    this.graphics = graphics;
  }

  /** A page's texture, by its index in the pack. It is made once, and not yet uploaded. */
  public Texture page(Pack pack, int page) {
    @Nullable Texture[] pages = loaded(pack).pages;
    Texture texture = pages[page];
    if (texture == null) {
      texture = textureOf(pack.page(page));
      pages[page] = texture;
    }
    return texture;
  }

  private Texture textureOf(Page page) {
    WeakReference<Texture> known = shared.get(page.sharedId());
    Texture texture = known == null ? null : known.get();
    if (texture == null) {
      texture = new PageTexture(graphics, page, this);
      if (page.sharedId() != 0) {
        shared.put(page.sharedId(), new WeakReference<>(texture));
      }
    }
    return texture;
  }

  /** A region by its id in {@link Pack#regions()}. Only the first call for an id allocates. */
  public TextureRegion region(Pack pack, int id) {
    @Nullable TextureRegion[] regions = loaded(pack).regions;
    TextureRegion region = regions[id];
    if (region == null) {
      region = make(pack, id, outline(pack, id));
      regions[id] = region;
    }
    return region;
  }

  /** A new region with a sprite's pivot, nine-patch and mesh. Keep it. */
  public TextureRegion region(Sprite sprite) {
    TextureRegion.Outline outline = outline(sprite.pack(), sprite.region());
    outline.pivotX = sprite.pivotX();
    outline.pivotY = sprite.pivotY();
    outline.border = new float[EDGES.length];
    outline.padding = new float[EDGES.length];
    for (Sprite.Edge edge : EDGES) {
      outline.border[edge.ordinal()] = sprite.border(edge);
      outline.padding[edge.ordinal()] = sprite.padding(edge);
    }
    outline.triangles = new float[sprite.triangleCount() * 6];
    for (int corner = 0; corner < sprite.triangleCount() * 3; corner++) {
      int vertex = sprite.triangleVertex(corner / 3, corner % 3);
      outline.triangles[2 * corner] = sprite.vertexX(vertex);
      outline.triangles[2 * corner + 1] = sprite.vertexY(vertex);
    }
    return make(sprite.pack(), sprite.region(), outline);
  }

  /**
   * Frees a pack's own pages on the GPU. Its regions stay usable, and upload their page when drawn.
   */
  public void release(Pack pack) {
    @Nullable Texture[] pages = loaded(pack).pages;
    for (int i = 0; i < pages.length; i++) {
      Texture texture = pages[i];
      if (texture != null && !pack.page(i).isBorrowed()) {
        texture.release();
      }
    }
    loaded(pack).models.values().forEach(Resource::free);
  }

  /** Frees a model's vertices on the GPU. Its views stay usable, and upload them when drawn. */
  public void release(Model model) {
    ModelBuffers buffers = loaded(model.pack()).models.get(model.name());
    if (buffers != null) {
      buffers.free();
    }
  }

  /** Frees every page on the GPU, also of the packs that were forgotten and then drawn again. */
  public void releaseAll() {
    for (Resource resource : new ArrayList<>(graphics.live)) {
      if (resource instanceof PageTexture page && page.owner.equals(this)) {
        page.release();
      } else if (resource instanceof ModelBuffers model && model.owner.equals(this)) {
        model.free();
      }
    }
  }

  /** Frees a pack's pages and lets go of the pack. */
  public void forget(Pack pack) {
    release(pack);
    packs.remove(pack);
  }

  ModelBuffers buffers(Model model) {
    if (graphics.gl.level() < 2) {
      throw new GraphicsException(model.name() + " needs a host whose Gl is of level 2");
    }
    return loaded(model.pack())
        .models
        .computeIfAbsent(model.name(), name -> new ModelBuffers(graphics, model, this));
  }

  private Loaded loaded(Pack pack) {
    Loaded loaded = packs.get(pack);
    if (loaded == null) {
      loaded = new Loaded(pack);
      packs.put(pack, loaded);
    }
    return loaded;
  }

  private static TextureRegion.Outline outline(Pack pack, int id) {
    Regions table = pack.regions();
    TextureRegion.Outline outline =
        new TextureRegion.Outline(table.fullWidth(id), table.fullHeight(id));
    outline.scaleX = table.scaleX(id);
    outline.scaleY = table.scaleY(id);
    return outline;
  }

  private TextureRegion make(Pack pack, int id, TextureRegion.Outline outline) {
    Regions table = pack.regions();
    float left = table.left(id);
    float top = table.top(id);
    Bounds visible =
        new Bounds()
            .set(
                left,
                top,
                left + table.width(id) / outline.scaleX,
                top + table.height(id) / outline.scaleY);
    Texture texture = table.page(id) < 0 ? null : page(pack, table.page(id));
    return new TextureRegion(
        texture, (float) table.x(id), (float) table.y(id), table.isRotated(id), visible, outline);
  }
}
