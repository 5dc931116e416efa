package dev.saggar.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * Builds a folder in which the input is one file. Whatever picture it names, the pipeline's guess
 * finds {@code input.png}.
 *
 * @param naming gives the input's file name
 */
record DescriptorTarget(AssetFolder folder, Function<String, String> naming, List<byte[]> seeds)
    implements Target {
  static final String SHEET =
      "{frames={a.png={frame=\"{{0,0},{4,4}}\";};b.png={frame=\"{{4,0},{4,8}}\";};};"
          + "metadata={textureFileName=input.png;};}";

  static Target plist(Path scratch) throws IOException {
    return new DescriptorTarget(
        withPicture(scratch).text("sheet.plist", SHEET),
        text -> "input.plist",
        Builds.samples("rules.plist", "effects/embers.plist", "characters/walk.plist"));
  }

  static Target font(Path scratch) throws IOException {
    return new DescriptorTarget(
        withPicture(scratch),
        text -> text.startsWith("<?") ? "input.xml" : "input.fnt",
        Builds.samples("fonts/glaze.fnt"));
  }

  static Target tiled(Path scratch) throws IOException {
    AssetFolder folder =
        withPicture(scratch)
            .text(
                "tiles.tsx",
                "<tileset name='t' tilewidth='16' tileheight='16'><image source='input.png'/></tileset>")
            .text(
                "thing.tx",
                "<template><tileset firstgid='1' source='tiles.tsx'/><object gid='2'/></template>");
    return new DescriptorTarget(
        folder, DescriptorTarget::tiledName, Builds.samples("maps/yard.tmx", "maps/props.tsx"));
  }

  static Target settings(Path scratch) {
    AssetFolder folder =
        new AssetFolder(scratch)
            .png("input.png", 8, 8, DescriptorTarget::colour)
            .png("ui/a.png", 5, 3, DescriptorTarget::colour)
            .png("ui/a-hd.png", 10, 6, DescriptorTarget::colour)
            .text("sheet.plist", SHEET);
    return new DescriptorTarget(folder, text -> "saggar.toml", List.of());
  }

  @Override
  public void run(byte[] input) throws IOException {
    String name = naming.apply(new String(input, ISO_8859_1));
    Path file = Files.write(folder.root().resolve(name), input);
    try {
      Builds.check(folder.root(), folder.output());
    } finally {
      Files.delete(file);
    }
  }

  /** A blank at the end asks for an extension that leaves the kind to be told from the content. */
  private static String tiledName(String text) {
    if (text.endsWith(" ")) {
      return text.startsWith("{") ? "input.json" : "input.xml";
    }
    return text.contains("orientation") ? "input.tmx" : "input.tsx";
  }

  private static AssetFolder withPicture(Path scratch) {
    return new AssetFolder(scratch).png("input.png", 32, 32, DescriptorTarget::colour);
  }

  static int colour(int x, int y) {
    return x == y ? 0 : 0xff000000 | (x * 7) << 16 | (y * 7) << 8;
  }
}
