package dev.saggar.fuzz;

import static dev.saggar.fuzz.Excesses.each;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SoundTools;
import dev.saggar.testing.SystemFonts;
import java.util.Random;

/** Files at a multiple of the size that a large game's have. */
enum Growth {
  /** Four layers of 100 by 100 cells in CSV, and 200 objects with a property each. */
  MAP {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      Random random = new Random(1);
      String layers =
          each(
              4,
              layer ->
                  "<layer><data encoding='csv'>"
                      + each(10_000 * times, cell -> random.nextInt(257) + ",")
                      + "</data></layer>");
      String objects =
          each(
              200 * times,
              i ->
                  "<object name='o%1$d' x='%1$d' y='8'><properties><property name='hp' type='int' value='%1$d'/></properties></object>\n"
                      .formatted(i));
      return picture(folder, 256, 256)
          .text(
              "a.tmx",
              "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='100' height='"
                  + 100 * times
                  + "'><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='p.png'/></tileset>"
                  + layers
                  + "<objectgroup>"
                  + objects
                  + "</objectgroup></map>");
    }
  },

  /** 200 glyphs that all differ, and 1,000 kerning pairs. */
  FONT {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      int count = 200 * times;
      Random random = new Random(1);
      String glyphs =
          each(
              count,
              i ->
                  "char id=%d x=%d y=%d width=%d height=%d xoffset=0 yoffset=0 xadvance=9\n"
                      .formatted(i, left(i), top(i), side(random), side(random)));
      String pairs =
          each(
              5 * count,
              i ->
                  "kerning first=%d second=%d amount=-1\n".formatted(i / 5, random.nextInt(count)));
      return cells(folder, count)
          .text(
              "a.fnt", "common lineHeight=16 base=12\npage id=0 file=\"p.png\"\n" + glyphs + pairs);
    }
  },

  /** An XML sheet of 200 frames that all differ. */
  SHEET {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      Random random = new Random(1);
      String frames =
          each(
              200 * times,
              i ->
                  "<key>f%d.png</key><dict><key>frame</key><string>{{%d,%d},{%d,%d}}</string><key>sourceSize</key><string>{16,16}</string></dict>\n"
                      .formatted(i, left(i), top(i), side(random), side(random)));
      return cells(folder, 200 * times)
          .text(
              "p.plist",
              "<plist><dict><key>frames</key><dict>" + frames + "</dict></dict></plist>");
    }
  },

  /** An OpenStep list of 1,000 records. */
  DATA {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      return folder.text(
          "a.plist",
          "{"
              + each(1000 * times, "k%1$d = { name = \"n %1$d\"; at = (%1$d, 2); };\n"::formatted)
              + "}");
    }
  },

  /** A CSV table of 2,000 rows. */
  TABLE {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      return folder
          .text("saggar.toml", "edition = 2")
          .text(
              "a.csv",
              "id,name,cost,weight\n"
                  + each(2000 * times, "%1$d,item %1$d,%1$d,0.%1$d\n"::formatted));
    }
  },
  /** Ten seconds of stereo at 44.1 kHz, encoded to Opus. */
  SOUND {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      return folder
          .text("saggar.toml", "edition = 2\nsound-format = 'opus'")
          .bytes("a.wav", SoundTools.tones(44_100, 2, 441_000 * times));
    }
  },

  /** 1,000 strings in four languages, a tenth of them with plurals. */
  STRINGS {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      return folder
          .bytes("a.ttf", SystemFonts.bytes(SystemFonts.MANY_SCRIPTS))
          .text("saggar.toml", "edition = 2\n[[rule]]\nmatch = 'a.csv'\nfonts = 'a.ttf'")
          .text(
              "a.csv",
              "key,en,de,he,fa\n"
                  + each(
                      1000 * times,
                      i ->
                          "k%1$d,\"Door %1$d of the old kiln is shut%2$s\",\"Tür %1$d des alten Ofens ist zu%2$s\",דלת %1$d של הכבשן סגורה%3$s,در %1$d کوره قدیمی بسته است%3$s\n"
                              .formatted(
                                  i,
                                  i % 10 == 0 ? "{n, plural, one {.} other { #.}}" : "",
                                  i % 10 == 0 ? "{n}" : "")));
    }
  },

  /** An LDtk project of 5 levels, each with 2,000 tiles. */
  LEVELS {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      String tiles =
          each(
              2000,
              i ->
                  (i == 0 ? "" : ",")
                      + "{'px':[%d,%d],'src':[%d,0]}"
                          .formatted(i % 40 * CELL, i / 40 % 30 * CELL, i % 16 * CELL));
      String levels =
          each(
              5 * times,
              i ->
                  (i == 0 ? "" : ",")
                      + "{'identifier':'L"
                      + i
                      + "','pxWid':640,'pxHei':480,'layerInstances':[{'__identifier':'T','__type':'AutoLayer','__gridSize':16,'layerDefUid':1,'__tilesetDefUid':2,'autoLayerTiles':["
                      + tiles
                      + "]}]}");
      return picture(folder, 256, 256)
          .text("saggar.toml", "edition = 2")
          .text(
              "a.ldtk",
              ("{'jsonVersion':'1.5','defs':{'layers':[{'uid':1}],'tilesets':[{'uid':2,'relPath':'p.png','pxWid':256,'pxHei':256,'tileGridSize':16}]},'levels':["
                      + levels
                      + "]}")
                  .replace('\'', '"'));
    }
  },
  /** 100 numbered pictures that make 10 animations. */
  NUMBERED {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      for (int i = 0; i < 100 * times; i++) {
        int shade = i;
        folder.png(
            "hero/move" + i / 10 + "_" + i % 10 + ".png",
            CELL,
            CELL,
            (x, y) -> 0xff000000 | shade << 8 | x << 4 | y);
      }
      return folder.text("saggar.toml", "[[rule]]\nmatch = 'hero'\nfps = 10");
    }
  },
  /** 20 sheets of 8 frames, each with a file of animations that names no sheet. */
  PAIRS {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      for (int i = 0; i < 20 * times; i++) {
        String name = "s" + i;
        int shade = i;
        folder
            .png(name + ".png", 128, 16, (x, y) -> 0xff000000 | shade << 12 | x << 4 | y)
            .text(
                name + ".plist",
                "{frames={"
                    + each(
                        8,
                        frame ->
                            "%sf%d={x=%d;y=0;width=16;height=16;};"
                                .formatted(name, frame, 16 * frame))
                    + "};}")
            .text(
                name + "-moves.plist",
                "{animations={walk={delay=0.1;frames=("
                    + each(8, frame -> name + "f" + frame + ",")
                    + ");};};}");
      }
      return folder;
    }
  },

  /** 150 sheets whose pictures are missing, among as many pictures with similar names. */
  MISSING {
    @Override
    AssetFolder write(AssetFolder folder, int times) {
      for (int i = 0; i < 150 * times; i++) {
        folder
            .png("art/character_walk_%05d_v2.png".formatted(i), 2, 2, (x, y) -> -1)
            .text(
                "art/sheet%d.plist".formatted(i),
                "{frames={};metadata={textureFileName=\"character_walk_%05d_v1.png\";};}"
                    .formatted(i));
      }
      return folder;
    }
  };

  private static final int CELL = 16;
  private static final int COLUMNS = 100;

  abstract AssetFolder write(AssetFolder folder, int times);

  private static int left(int cell) {
    return cell % COLUMNS * CELL;
  }

  private static int top(int cell) {
    return cell / COLUMNS * CELL;
  }

  private static int side(Random random) {
    return 6 + random.nextInt(CELL - 5);
  }

  private static AssetFolder cells(AssetFolder folder, int count) {
    return picture(folder, COLUMNS * CELL, top(count));
  }

  private static AssetFolder picture(AssetFolder folder, int width, int height) {
    return folder.png(
        "p.png", width, height, (x, y) -> (x + y) % 7 == 0 ? 0 : 0xff000000 | x << 12 | y);
  }
}
