package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/**
 * A variant's two sections: the index, which names the assets, regions and pages, and the sources.
 */
public final class IndexLayout {
  public static final Struct ASSET = new Struct();
  public static final int ASSET_NAME = ASSET.string();
  public static final int ASSET_TYPE = ASSET.i32();
  public static final int ASSET_SECTION = ASSET.i32();
  public static final int ASSET_FIRST_LINK = ASSET.i32();
  public static final int ASSET_LINK_COUNT = ASSET.i32();
  public static final int ASSET_SCALE = ASSET.f32();

  public static final Struct TYPE = new Struct();
  public static final int TYPE_TAG = TYPE.string();
  public static final int TYPE_VERSION = TYPE.i32();

  /** Ties a name to an asset: a frame to its sheet, or a cut-up picture to what cut it. */
  public static final Struct MENTION = new Struct();

  public static final int MENTION_NAME = MENTION.string();
  public static final int MENTION_ASSET = MENTION.i32();

  public static final Struct REGION = new Struct();
  public static final int REGION_PAGE = REGION.i32();
  public static final int REGION_X = REGION.i32();
  public static final int REGION_Y = REGION.i32();
  public static final int REGION_WIDTH = REGION.i32();
  public static final int REGION_HEIGHT = REGION.i32();
  public static final int REGION_ROTATED = REGION.flag();
  public static final int REGION_LEFT = REGION.f32();
  public static final int REGION_TOP = REGION.f32();
  public static final int REGION_FULL_WIDTH = REGION.f32();
  public static final int REGION_FULL_HEIGHT = REGION.f32();
  public static final int REGION_SCALE_X = REGION.f32();
  public static final int REGION_SCALE_Y = REGION.f32();

  public static final Struct PAGE = new Struct();
  public static final int PAGE_ATLAS = PAGE.string();
  public static final int PAGE_WIDTH = PAGE.i32();
  public static final int PAGE_HEIGHT = PAGE.i32();
  public static final int PAGE_FORMAT = PAGE.choice(Codes.TEXTURE_FORMATS);
  public static final int PAGE_OPAQUE = PAGE.flag();
  public static final int PAGE_FILTER = PAGE.choice(Codes.FILTERS);
  public static final int PAGE_WRAP = PAGE.choice(Codes.WRAPS);
  public static final int PAGE_MIPMAPS = PAGE.i32();
  public static final int PAGE_PSNR = PAGE.f32();
  public static final int PAGE_SECTION = PAGE.i32();

  /** The longest side of a page, and of a region before trimming. */
  public static final int MAX_SIDE = 16384;

  /** The most pixels to a point, and the most points to a pixel. */
  public static final float MAX_SCALE = 64;

  public static final int MAX_VARIANTS = 64;

  public static final Struct ROOT = new Struct();
  public static final Table ASSETS = ROOT.table(ASSET, Struct.Order.STRING);
  public static final Table TYPES = ROOT.table(TYPE, Struct.Order.STRING);
  public static final Table FRAMES = ROOT.table(MENTION, Struct.Order.STRING);
  public static final Table ABSORBED = ROOT.table(MENTION, Struct.Order.STRING);
  public static final Table LINKS = ROOT.array(4);
  public static final Table REGIONS = ROOT.table(REGION, Struct.Order.NONE);
  public static final Table PAGES = ROOT.table(PAGE, Struct.Order.NONE);
  public static final int VARIANT_COUNT = ROOT.i32();
  public static final int SCALE = ROOT.f32();

  /** A bit for each format that a page has, by its ordinal. */
  public static final int FORMATS = ROOT.choice(1 << Codes.TEXTURE_FORMATS);

  /** The triangles that were traced over a region's pixels, in points. */
  public static final Struct MESH = new Struct();

  public static final int MESH_REGION = MESH.i32();
  public static final Table MESH_VERTICES = MESH.array(SpriteLayout.POINT.size());
  public static final Table MESH_INDICES = MESH.array(4);

  /** The root of an index whose types start late enough to leave room for it. */
  public static final Struct LONG_ROOT = new Struct();

  public static final int FIRST_ROOT = LONG_ROOT.embed(ROOT);
  public static final Table MESHES = LONG_ROOT.table(MESH, Struct.Order.I32);

  /** A page that several packs draw from, and the name of the one that holds it. */
  public static final Struct SHARED_PAGE = new Struct();

  public static final int SHARED_NUMBER = SHARED_PAGE.i32();
  public static final int SHARED_PACK = SHARED_PAGE.string();

  /** A hash of the page's layout and source pixels. */
  public static final int SHARED_ID = SHARED_PAGE.i64();

  /** The section of a page that another pack holds. */
  public static final int ELSEWHERE = -1;

  /** The root of every index in format 2. */
  public static final Struct ROOT_2 = new Struct();

  public static final int SECOND_ROOT = ROOT_2.embed(LONG_ROOT);
  public static final Table SHARED_PAGES = ROOT_2.table(SHARED_PAGE, Struct.Order.I32);

  public static final Struct SOURCE = new Struct();
  public static final int SOURCE_NAME = SOURCE.string();

  public static final Struct SOURCE_LIST = new Struct();
  public static final Table SOURCES = SOURCE_LIST.table(SOURCE, Struct.Order.NONE);
  public static final int PIXEL_HASH = SOURCE_LIST.i64();

  public static final Struct SOURCES_ROOT = new Struct();
  public static final Table SOURCE_LISTS = SOURCES_ROOT.table(SOURCE_LIST, Struct.Order.NONE);

  public static final Struct LOSS = new Struct();
  public static final int LOSS_ASSET = LOSS.i32();
  public static final int LOSS_REGION = LOSS.i32();
  public static final int LOSS_FORMAT = LOSS.choice(Codes.TEXTURE_FORMATS);
  public static final int LOSS_PSNR = LOSS.f32();

  /** The root of sources whose rows start late enough to leave room for it. */
  public static final Struct LONG_SOURCES_ROOT = new Struct();

  public static final int SHORT_ROOT = LONG_SOURCES_ROOT.embed(SOURCES_ROOT);
  public static final Table WORST = LONG_SOURCES_ROOT.table(LOSS, Struct.Order.NONE);

  static {
    MENTION.rule((block, at) -> block.index(at + MENTION_ASSET, ASSETS.count(block, 0)));
    SHARED_PAGE.rule((block, at) -> block.index(at + SHARED_NUMBER, PAGES.count(block, 0)));
    MESH.rule(
        (block, at) -> {
          block.index(at + MESH_REGION, REGIONS.count(block, 0));
          SpriteLayout.checkMesh(MESH_VERTICES, MESH_INDICES, block, at);
        });
  }

  private IndexLayout() {}

  /** Whether an index has the {@link #LONG_ROOT}. */
  public static boolean hasMeshes(Block index) {
    return index.i32(TYPES.field()) >= LONG_ROOT.size();
  }

  /** The mipmaps that lead from a page down to one pixel. */
  public static int mostMipmaps(int width, int height) {
    return 31 - Integer.numberOfLeadingZeros(width | height | 1);
  }

  /** A side of one level of a page. */
  public static int levelSide(int side, int level) {
    return Math.max(1, side >> level);
  }

  /** Reads a number of pixels to a point. */
  public static float scale(Block index, int at) {
    float scale = index.f32(at);
    if (!(scale >= 1 / MAX_SCALE && scale <= MAX_SCALE)) {
      throw index.damaged("it has a scale of " + scale);
    }
    return scale;
  }
}
