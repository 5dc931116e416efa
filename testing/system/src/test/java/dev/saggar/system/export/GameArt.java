package dev.saggar.system.export;

import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** A small game's folder, with something of each kind that an export must get right. */
final class GameArt {
  static final String FONT = "fonts/pixel.fnt";

  private GameArt() {}

  static AssetFolder in(Path directory) {
    AssetFolder folder = new AssetFolder(directory);
    Random random = new Random(7);
    for (int i = 0; i < 12; i++) {
      // Long and thin, either way, so that the packer turns some.
      int width = i % 2 == 0 ? 44 + i : 14 + i;
      int height = i % 2 == 0 ? 13 + i : 40 + i;
      folder.png("things/thing" + i + ".png", width, height, island(width, height, random));
    }
    for (int i = 1; i <= 4; i++) {
      folder.png("hero/run_" + i + ".png", 24, 36, island(24, 36, random));
    }
    folder
        .png("things/nothing.png", 9, 7, (x, y) -> 0)
        // Its corner is clear and its middle plain, so it could be trimmed, and stretches exactly.
        .png(
            "things/panel.png",
            30,
            12,
            (x, y) ->
                x == 0 || y == 0
                    ? 0
                    : 0xff000000
                        | Math.max(Math.min(x, 5), x - 20) * 0x190000
                        | Math.max(Math.min(y, 3), y - 6) * 0x2800)
        .png("knight.png", 48, 32, Art.PIXELS.paint(3))
        .png("maps/ground.png", 32, 24, Art.PATCHES.paint(4))
        .png("maps/trees.png", 16, 14, Art.PIXELS.paint(5))
        .png("maps/sky.png", 40, 20, Art.PHOTO.paint(6))
        .png("maps/rock.png", 6, 6, Art.GLOW.paint(7))
        .png("maps/post.png", 4, 12, Art.PATCHES.paint(8))
        .png("fonts/pixel.png", 32, 12, Art.PIXELS.paint(9))
        .text("rules.json", "{\"lives\": 3, \"a\": [1.5]}");
    return describe(folder);
  }

  private static AssetFolder describe(AssetFolder folder) {
    return folder
        .text(
            FONT,
            """
        info face="Pixel" size=12 padding=0,0,0,0
        common lineHeight=14 base=10 scaleW=32 scaleH=12 pages=1
        page id=0 file="pixel.png"
        char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0
        char id=65 x=0 y=0 width=8 height=10 xoffset=0 yoffset=0 xadvance=9 page=0
        char id=86 x=9 y=1 width=7 height=11 xoffset=1 yoffset=2 xadvance=9 page=0
        char id=233 x=18 y=0 width=12 height=5 xoffset=-1 yoffset=4 xadvance=12 page=0
        kerning first=65 second=86 amount=-2
        kerning first=65 second=999 amount=-2
        """)
        .text(
            "maps/town.tmx",
            """
        <map orientation="orthogonal" width="5" height="4" tilewidth="8" tileheight="8">
         <tileset firstgid="1" name="ground" tilewidth="8" tileheight="8"><image source="ground.png"/></tileset>
         <tileset firstgid="20" name="trees" tilewidth="8" tileheight="14" objectalignment="center"><image source="trees.png"/></tileset>
         <tileset firstgid="30" name="moved" tilewidth="8" tileheight="8"><tileoffset x="2" y="-3"/><image source="ground.png"/></tileset>
         <tileset firstgid="50" name="props" tilewidth="6" tileheight="12">
          <tile id="0"><image source="rock.png"/></tile><tile id="3"><image source="post.png"/></tile>
         </tileset>
         <imagelayer id="1" name="sky" offsetx="3" offsety="-6"><image source="sky.png"/></imagelayer>
         <layer id="2" name="ground" width="5" height="4"><data encoding="csv">
          0,0,0,0,0, 1,2,3,4,5, 2147483654,1073741831,536870920,2684354569,3758096394, 11,12,1610612737,3221225474,1
         </data></layer>
         <group id="3" name="above" offsetx="1" offsety="2" opacity="0.5">
          <layer id="4" name="trees" width="5" height="4"><data encoding="csv">0,0,0,0,0, 20,0,21,0,31, 0,0,0,0,0, 50,0,53,0,0</data></layer>
         </group>
         <layer id="5" name="hidden" visible="0" width="5" height="4"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
         <objectgroup id="6" name="actors"><object id="1" gid="21" x="30" y="21" width="8" height="14"/></objectgroup>
        </map>
        """)
        .text(
            "saggar.toml",
            """
        edition = 2
        # MORE
        [[rule]]
        match = "hero"
        fps = 10
        [[rule]]
        match = "hero/run_2.png"
        fps = 4
        [[rule]]
        match = "things/thing3.png"
        pivot = [0, 1]
        [[rule]]
        match = "things/panel.png"
        nine-patch = [6, 4, 5, 3]
        [[rule]]
        match = "knight.png"
        grid = 16
        animations.hit = { frames = [4, 1, 4, 2], fps = 5 }
        """);
  }

  /** Adds keys at the top of the settings, which may be followed by rules. */
  static void set(AssetFolder folder, String toml) throws IOException {
    folder.text(
        "saggar.toml",
        Files.readString(folder.root().resolve("saggar.toml")).replace("# MORE", toml));
  }

  /** A soft picture that lies off the middle of a clear one. */
  private static IntBinaryOperator island(int width, int height, Random random) {
    int left = random.nextInt(5);
    int top = random.nextInt(5);
    IntBinaryOperator art = Art.PATCHES.paint(random.nextInt());
    return (x, y) ->
        x < left || y < top || x >= width - 2 || y >= height - 1
            ? 0
            : art.applyAsInt(x, y) & ((x + y) % 5 == 0 ? 0x60ffffff : -1);
  }
}
