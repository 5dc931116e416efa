package dev.saggar.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.importing.ImportStep;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Gltf;
import dev.saggar.testing.SystemFonts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Builds a folder in which the input is one file. Whatever picture it names, the pipeline's guess
 * finds {@code input.png}.
 */
final class DescriptorTarget implements Target {
  static final String SHEET =
      "{frames={a.png={frame=\"{{0,0},{4,4}}\";};b.png={frame=\"{{4,0},{4,8}}\";};};"
          + "metadata={textureFileName=input.png;};}";

  private static final String MAP_NAME = "m-1-2.tmx";
  private static final String CLASSED_MAP =
      "<map class='A' orientation='orthogonal' tilewidth='1' tileheight='1' width='2' height='2'><objectgroup><object type='B'/></objectgroup></map>";

  private static final Plugins PLUGINS = Plugins.load(DescriptorTarget.class.getClassLoader());

  private final AssetFolder folder;
  private final Function<String, String> naming;
  private final List<byte[]> seeds;
  private final Set<Integer> linked = new HashSet<>();

  /** {@code naming} gives the input's file name. */
  private DescriptorTarget(
      AssetFolder folder, Function<String, String> naming, List<byte[]> seeds) {
    this.folder = folder;
    this.naming = naming;
    this.seeds = seeds;
  }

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
                "set.tsx",
                "<tileset name='t' tilewidth='16' tileheight='16'><image source='input.png'/></tileset>")
            .text(
                "o.tx",
                "<template><tileset firstgid='1' source='set.tsx'/><object gid='2'/></template>");
    return new DescriptorTarget(
        folder, DescriptorTarget::tiledName, Builds.samples("maps/yard.tmx", "maps/props.tsx"));
  }

  static Target aseprite(Path scratch) {
    AssetFolder folder =
        new AssetFolder(scratch)
            .text("saggar.toml", "edition = 2\ncut-slices = true\nexclude-layers = 'sketch'");
    return new DescriptorTarget(folder, text -> "input.aseprite", List.of());
  }

  /**
   * Its checksums are spoilt, since a font whose sums hold is refused at its first changed outline.
   */
  static Target outlineFont(Path scratch) {
    byte[] seed = SystemFonts.bytes("NotoSansOgham-Regular.ttf");
    for (int table = 0; table < seed[5]; table++) {
      seed[16 + 16 * table]++;
    }
    AssetFolder folder =
        new AssetFolder(scratch)
            .text(
                "saggar.toml",
                "edition = 2\ncharacters = 'U+1680-U+1684'\nfont-size = [8, 9]\n[[rule]]\nmatch = '*#8'\noutline = 1\n[[rule]]\nmatch = '*#9'\ndistance-field = true");
    return new DescriptorTarget(folder, text -> "input.ttf", List.of(seed));
  }

  /** Its importer goes by the content, so one name serves every format. */
  static Target sound(Path scratch) {
    return new DescriptorTarget(
        new AssetFolder(scratch).text("saggar.toml", "edition = 2\nsound-mono = true"),
        text -> "input.wav",
        List.of());
  }

  static Target model(Path scratch) {
    String rest =
        """
        'scenes':[{'nodes':[0]}],'nodes':[{'children':[1],'rotation':[0,1,0,0]},{'mesh':0,'scale':[1,2,1]}],
        'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':0,'COLOR_0':0,'TEXCOORD_0':1},'indices':2,'material':0,'mode':4}]}],
        'materials':[{'alphaMode':'MASK','pbrMetallicRoughness':{'baseColorFactor':[1,1,1,1],
          'baseColorTexture':{'index':0,'extensions':{'KHR_texture_transform':{'scale':[2,2]}}}}}],
        'textures':[{'source':0,'sampler':0}],'samplers':[{'wrapS':33648}],'images':[{'uri':'input.png'}]""";
    String obj =
        "mtllib input.obj\nnewmtl a\nKd 1 0 0\nmap_Kd -s 2 2 input.png\nv 0 0 0 1 1 1\nv 2 1 0\nv 4 0 0\nv 2 3 1\nvt 0 1\nvn 0 0 1\ns 1\nusemtl a\nf 1/1 2/1/1 -2//1 4";
    return new DescriptorTarget(
        withPicture(scratch).text("saggar.toml", "edition = 2"),
        text -> text.startsWith("{") || text.startsWith("glTF") ? "input.gltf" : "input.obj",
        List.of(
            Gltf.square().json(rest).getBytes(UTF_8),
            Gltf.square().glb(rest),
            obj.getBytes(UTF_8)));
  }

  static Target strings(Path scratch) {
    AssetFolder folder =
        new AssetFolder(scratch)
            .bytes("a.ttf", SystemFonts.bytes("NotoSansHebrew-Regular.ttf"))
            .text("saggar.toml", "font-size = 6\n[[rule]]\nmatch = 'input.*'\nfonts = 'a.ttf'");
    return new DescriptorTarget(
        folder, text -> text.contains("msgid") ? "input.po" : "input.csv", List.of());
  }

  /** A file of edition 2, whose kind goes by its text. */
  static Targets.Maker named(Function<String, String> naming) {
    return scratch ->
        new DescriptorTarget(
            withPicture(scratch).text("saggar.toml", "edition = 2\nscales = [1, 2]"),
            naming,
            List.of());
  }

  /** A Tiled project, and a map that has its classes. */
  static Target project(Path scratch) {
    return new DescriptorTarget(
        new AssetFolder(scratch).text("saggar.toml", "edition = 2").text(MAP_NAME, CLASSED_MAP),
        text -> text.contains("propertyTypes") ? "input.tiled-project" : "input.world",
        List.of());
  }

  static Target settings(Path scratch) {
    AssetFolder folder =
        new AssetFolder(scratch)
            .png("input.png", 8, 8, DescriptorTarget::colour)
            .png("ui/a.png", 5, 3, DescriptorTarget::colour)
            .png("ui/a-hd.png", 10, 6, DescriptorTarget::colour)
            .text("sheet.plist", SHEET);
    return new DescriptorTarget(folder, text -> Skipped.SETTINGS_FILE, List.of());
  }

  @Override
  public List<byte[]> seeds() {
    return seeds;
  }

  @Override
  public void run(byte[] input) throws IOException {
    String name = naming.apply(new String(input, ISO_8859_1));
    Path file = Files.write(folder.root().resolve(name), input);
    try {
      if (givesSomethingNew(name)) {
        Builds.check(folder.root(), folder.output());
      }
    } finally {
      Files.delete(file);
    }
  }

  /** Most inputs are refused or give what another did, which one step finds in far less time. */
  private boolean givesSomethingNew(String name) {
    try (AssetTree tree = AssetTree.open(folder.root())) {
      List<Diagnostic> problems = new ArrayList<>();
      Session session =
          Session.open(new Snapshot(tree, null), PLUGINS, null, Map.of(), null, problems::add);
      if (name.equals(Skipped.SETTINGS_FILE)) {
        return problems.stream().noneMatch(Diagnostic::isError);
      }
      ImportStep step =
          ImportStep.run(
              session, name.endsWith("-project") ? MAP_NAME : name.endsWith(".po") ? "./" : name);
      Builds.checkOrdinary(step.diagnostics());
      return !step.assets().isEmpty()
          && linked.add(
              step.assets().stream()
                  .map(asset -> List.of(asset.hash(), asset.regions()))
                  .toList()
                  .hashCode());
    } catch (ContentException refusal) {
      return false;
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
