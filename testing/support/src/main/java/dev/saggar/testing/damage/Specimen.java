package dev.saggar.testing.damage;

import dev.saggar.pack.Compression;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import dev.saggar.testing.Wav;
import java.nio.file.Path;
import java.util.List;

/**
 * A small pack with something in every table: each type, each kind of layer and value, every
 * orientation, two variants, and lossy and mipmapped pages. It needs the importers on the class
 * path.
 */
public final class Specimen {
  /** The assets that a pack can be made of one at a time. */
  public static final List<String> PARTS =
      List.of(
          "panel.png",
          "sheet.plist",
          "walk.plist",
          "sparks.plist",
          "font.fnt",
          "props.tsx",
          "orthogonal.tmx",
          "isometric.tmx",
          "staggered.tmx",
          "hexagonal.tmx",
          "oblique.tmx",
          "rules.plist",
          "slash.png",
          "tint.frag",
          "drawn.ttf",
          "text.csv",
          "kite.obj",
          "beep.wav");

  private static final String SETTINGS =
      """
      edition = 2
      compress = "%s"
      [[variant]]
      suffix = "@2x"
      scale = 2
      [[rule]]
      match = "panel.png"
      nine-patch = [1, 1, 1, 1]
      texture-format = "rgba4444"
      atlas = "panel"
      [[rule]]
      match = "sky.png"
      wrap = "repeat"
      mipmaps = true
      texture-format = "rgb565"
      [[rule]]
      match = "sheet.png"
      texture-format = "etc2"
      mipmaps = 1
      [[rule]]
      match = "tiles.png"
      texture-format = "astc-6x6"
      [[rule]]
      match = "slash.png"
      mesh = true
      atlas = "slash"
      texture-format = "astc-6x6"
      [[rule]]
      match = "tint.frag"
      shader = true

      [[rule]]
      match = "drawn.ttf"
      characters = "1"
      font-size = 3
      outline = 1

      [[rule]]
      match = "text.csv"
      fonts = ["font.fnt", "drawn.ttf"]

      [[variant]]
      suffix = "-de"
      locale = "de"
      """;

  private Specimen() {}

  /** Builds all of it below a temporary directory. */
  public static byte[] whole(Path directory, Compression compression) {
    return build(directory, SETTINGS.formatted(compression));
  }

  /** Builds a pack of one of the {@link #PARTS}. */
  public static byte[] part(Path directory, String asset, Compression compression) {
    String only =
        """
        [[rule]]
        match = "*"
        ignore = true
        [[rule]]
        match = "%s"
        ignore = false
        """;
    return build(directory, SETTINGS.formatted(compression) + only.formatted(asset));
  }

  private static byte[] build(Path directory, String settings) {
    AssetFolder folder = new AssetFolder(directory);
    folder
        .text("saggar.toml", settings.toLowerCase(java.util.Locale.ROOT))
        .text(
            "tint.frag", "uniform sampler2D a;uniform vec4 b[2];vec4 effect(vec2 c){return b[1];}")
        .bytes("beep.wav", Wav.of(8000, 1, 6, i -> i))
        .bytes("drawn.ttf", SystemFonts.bytes(SystemFonts.MANY_SCRIPTS))
        .text("text.csv", "key,en,he\nk,\"{n, plural, one {a} other {# a}}\",א{n}")
        .text("kite.mtl", "newmtl a\nmap_Kd bush.png\nnewmtl b\nd 0.5")
        .text(
            "kite.obj",
            "mtllib kite.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 1\nusemtl a\nf 1 2 3\nusemtl b\nf 2 4 3")
        .text("notes.txt", "odd");
    addPictures(folder);
    addLists(folder);
    addMaps(folder);
    Built built = folder.build();
    if (!built.result().succeeded()) {
      throw new AssertionError(built.diagnostics());
    }
    return built.bytes();
  }

  private static void addPictures(AssetFolder folder) {
    folder
        .png("panel.png", 3, 3, (x, y) -> 0x80ff0000 + 40 * x)
        .png("panel@2x.png", 6, 6, (x, y) -> 0x80ff0000 + 20 * x)
        .png("slash.png", 48, 48, (x, y) -> x == y ? -1 : 0)
        .png("clear-de.png", 1, 1, (x, y) -> 0)
        .png("clear.png", 2, 2, (x, y) -> 0)
        .png("sky.png", 5, 3, (x, y) -> 0xff0000ff + 0x2000 * y)
        .png("sheet.png", 8, 4, (x, y) -> 0xc0102030 + 0x100000 * x)
        .png("tiles.png", 8, 4, (x, y) -> x < 4 ? 0xff00ff00 : 0xffff0000)
        .png("bush.png", 4, 6, (x, y) -> y == 0 ? 0 : 0xff008000)
        .png("glyphs.png", 4, 2, (x, y) -> x < 2 ? -1 : 0x80ffffff)
        .text(
            "font.fnt",
            """
            info face="Plain" size=2
            common lineHeight=3 base=2
            page id=0 file="glyphs.png"
            char id=-1 x=2 y=0 width=2 height=2 xadvance=3
            char id=97 x=0 y=0 width=2 height=2 xoffset=1 xadvance=3
            kerning first=97 second=97 amount=-1
            """);
  }

  private static void addLists(AssetFolder folder) {
    folder
        .text(
            "sheet.plist",
            """
            { metadata = { format = 3; textureFileName = "sheet.png"; };
              frames = {
                box = { textureRect = "{{0,0},{4,4}}"; spriteSize = "{4,4}";
                        spriteOffset = "{1,0}"; spriteSourceSize = "{6,4}"; };
                wedge = { textureRect = "{{4,0},{4,4}}"; spriteSize = "{4,4}";
                          spriteOffset = "{0,0}"; spriteSourceSize = "{4,4}";
                          vertices = "0 0 4 0 0 4"; verticesUV = "4 0 8 0 4 4";
                          triangles = "0 1 2"; }; }; }
            """)
        .text(
            "walk.plist",
            """
            { properties = { format = 2; spritesheets = ("sheet.plist"); };
              animations = { walk = { delayPerUnit = 0.25; loops = 2; frames = (
                { spriteframe = box; notification = { sound = step; }; },
                { spriteframe = wedge; }); }; }; }
            """)
        .text(
            "sparks.plist",
            """
            { maxParticles = 9; particleLifespan = 1; duration = 9; startParticleSize = 2;
              speed = 5; startColorAlpha = 1; textureFileName = "bush.png"; }
            """)
        .text(
            "rules.plist",
            """
            { "caf\\U00e9" = (<*I3>, <*R0.5>, (<*BY>)); key = <00ff>; name = text;
              when = <*D2020-01-02 03:04:05 +0000>; }
            """);
  }

  private static void addMaps(AssetFolder folder) {
    folder.text(
        "props.tsx",
        """
        <tileset name="props" tilewidth="4" tileheight="6" tilecount="2" columns="0">
          <tileoffset x="1" y="-1"/>
          <tile id="0" type="bush"><image source="bush.png"/>
            <objectgroup><object id="1" width="2" height="2"/></objectgroup>
            <animation><frame tileid="0" duration="90"/><frame tileid="5000" duration="90"/></animation>
          </tile>
          <tile id="5000"><image source="clear.png"/></tile>
        </tileset>
        """);
    String map =
        """
        <map orientation="%s" width="2" height="2" tilewidth="4" tileheight="4" %s>
          <tileset firstgid="1" name="ground" tilewidth="4" tileheight="4" tilecount="2" columns="2">
            <image source="tiles.png" width="8" height="4"/>
          </tileset>
          %s
        </map>
        """;
    String cells =
        "<layer name='ground' width='2' height='2'><data encoding='csv'>1,2,0,2684354561</data></layer>";
    String everything =
        """
        <properties>
          <property name="door" type="object" value="1"/>
          <property name="next" type="file" value="notes.txt"/>
          <property name="tint" type="color" value="#ff102030"/>
        </properties>
        <tileset firstgid="3" source="props.tsx"/>
        <imagelayer name="sky" repeatx="1" repeaty="1" parallaxx="0.5"><image source="sky.png"/></imagelayer>
        <group name="all" offsetx="1" opacity="0.5">
          <layer name="ground" width="2" height="2" mode="add"><data encoding="csv">1,2,3,5003</data></layer>
          <objectgroup name="things">
            <object id="1" name="bush" gid="3" x="2" y="8" width="4" height="6" rotation="10"/>
            <object id="2" name="path" x="1" y="1"><polygon points="0,0 2,0 0,2"/></object>
            <object id="3" name="sign" width="8" height="4"><text>Hi</text></object>
          </objectgroup>
        </group>
        """;
    String chunks =
        """
        <layer name="ground"><data encoding="csv">
          <chunk x="-1" y="0" width="2" height="1">1,2</chunk>
        </data></layer>
        """;
    folder
        .text("orthogonal.tmx", map.formatted("orthogonal", "", everything))
        .text("isometric.tmx", map.formatted("isometric", "infinite='1'", chunks))
        .text(
            "staggered.tmx",
            map.formatted("staggered", "staggeraxis='y' staggerindex='odd'", cells))
        .text(
            "hexagonal.tmx",
            map.formatted(
                "hexagonal", "hexsidelength='2' staggeraxis='x' staggerindex='even'", cells))
        .text("oblique.tmx", map.formatted("oblique", "skewx='1' skewy='1'", cells));
  }
}
