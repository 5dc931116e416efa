package dev.saggar.fuzz;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SystemFonts;
import dev.saggar.testing.Wav;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Inputs past the limits of atlases, animations, LDtk, SVG, Tiled's projects, text and sound. */
final class EditionTwoExcesses {
  private static final String LDTK =
      "{'jsonVersion':'1.5','defs':{'layers':[{'uid':1}],'tilesets':[{'uid':2,'relPath':'p.png','pxWid':%d,'pxHei':%1$d,'tileGridSize':1}]},"
          + "'levels':[{'identifier':'A','pxWid':4000000,'pxHei':4000000,%s'layerInstances':[{'__identifier':'T','__type':'Tiles','__gridSize':1,'layerDefUid':1,'__tilesetDefUid':2,'gridTiles':[%s{'px':[0,0],'src':[0,0]}]}]}]}";

  private EditionTwoExcesses() {}

  static List<Excesses.Excess> all() {
    return Stream.of(frames(), levels(), drawings(), projects(), texts(), sounds())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Excesses.Excess> frames() {
    return List.of(
        text(
            "frames of an atlas",
            "a.atlas",
            "too-large",
            "100000 frames",
            () ->
                "p.png\nsize:32,32\n"
                    + Excesses.each(100_001, i -> "f" + i + "\nbounds:0,0,1,1\n")),
        text(
            "frames of a ping-pong",
            "p.json",
            "too-large",
            "100000 frames",
            () ->
                "{'frames':[F,F,F],'meta':{'frameTags':[{'from':0,'to':2,'direction':'pingpong','repeat':60000}]}}"
                    .replace("F", "{'frame':{'x':0,'y':0,'w':1,'h':1}}")),
        new Excesses.Excess(
            "frames of a rule's ranges",
            "p.png",
            "too-large",
            "100000 frames",
            folder ->
                prepared(
                        folder,
                        "[[rule]]\nmatch = 'p.png'\ngrid = 1\nanimations.a = ["
                            + "'0..1023',".repeat(5000)
                            + "]")
                    .root()),
        new Excesses.Excess(
            "frames of a grid",
            "big.png",
            "too-large",
            "100000 frames",
            folder ->
                prepared(folder, "[[rule]]\nmatch = 'big.png'\ngrid = 1")
                    .bytes("big.png", Bytes.png(1000, 500, 1001 * 500))
                    .root()),
        new Excesses.Excess(
            "pixels of a GIF",
            "a.gif",
            "picture-too-large",
            "268435456 pixels",
            folder ->
                prepared(folder, "")
                    .bytes(
                        "a.gif",
                        HexFormat.of()
                            .parseHex(
                                "474946383961001000108000000000000000"
                                    + "00"
                                    + "2c0000000001000100000202440100".repeat(17)))
                    .root()));
  }

  private static List<Excesses.Excess> levels() {
    return List.of(
        text(
            "LDtk tileset",
            "a.ldtk",
            "too-large",
            "500000 tiles",
            () -> LDTK.formatted(1000, "", "")),
        text(
            "LDtk layer",
            "a.ldtk",
            "too-large",
            "16777216 cells",
            () ->
                LDTK.formatted(
                    32, "", Excesses.each(70_000, i -> "{'px':[" + 16 * i + ",0],'src':[0,0]},"))),
        text(
            "LDtk objects",
            "a.ldtk",
            "too-large",
            "1000000 entities",
            () -> LDTK.formatted(32, "'bgRelPath':'p.png','bgPos':'Repeat',", "")));
  }

  private static List<Excesses.Excess> drawings() {
    return List.of(
        text(
            "SVG page",
            "a.svg",
            "picture-too-large",
            "67108864 in all",
            () -> "<svg width='9000' height='9000'/>"),
        text(
            "SVG entities",
            "a.svg",
            "too-large",
            "32 MiB",
            () ->
                "<!DOCTYPE svg [<!ENTITY a '"
                    + "x".repeat(1000)
                    + "'>]><svg>"
                    + "&a;".repeat(1_000_000)
                    + "</svg>"),
        text(
            "SVG copies",
            "a.svg",
            "too-large",
            "2000000 elements",
            () ->
                "<svg width='1' height='1'><path id='u0' d='M0 0h1v1z'/>"
                    + Excesses.each(
                        12,
                        i ->
                            "<g id='u"
                                + (i + 1)
                                + "'>"
                                + ("<use href='#u" + i + "'/>").repeat(10)
                                + "</g>")
                    + "</svg>"));
  }

  private static List<Excesses.Excess> projects() {
    return List.of(
        new Excesses.Excess(
            "classes that hold each other",
            "a.tmx",
            "tiled-too-large",
            "without end",
            folder ->
                prepared(folder, "")
                    .text(
                        "a.tiled-project",
                        quoted(
                            "{'propertyTypes':[{'type':'class','name':'A','members':[{'name':'a','type':'class','propertyType':'A','value':{}}]}]}"))
                    .text(
                        "a.tmx",
                        "<map class='A' orientation='orthogonal' tilewidth='1' tileheight='1'/>")
                    .root()),
        new Excesses.Excess(
            "world's pattern",
            "a.world",
            "tiled-bad-value",
            "too long",
            folder ->
                prepared(folder, "")
                    .text(
                        "a.world",
                        quoted("{'patterns':[{'regexp':'(a*)(a*)" + "a*".repeat(20) + "b'}]}"))
                    .text("a".repeat(60) + ".json", "{}")
                    .root()));
  }

  private static List<Excesses.Excess> sounds() {
    return List.of(
        new Excesses.Excess(
            "length of a sound",
            "a.wav",
            "too-large",
            "268435456 samples",
            folder ->
                prepared(folder, "sound-format = 'opus'")
                    .bytes("a.wav", Wav.of(1000, 1, 6_000_000, i -> i))
                    .root()));
  }

  private static List<Excesses.Excess> texts() {
    return List.of(
        new Excesses.Excess(
            "pixels of a font",
            "a.ttf",
            "too-large",
            "134217728 pixels",
            folder ->
                prepared(folder, "font-size = 1000\ncharacters = 'all'")
                    .bytes("a.ttf", SystemFonts.bytes(SystemFonts.CHINESE))
                    .root()),
        table("length of a string", "10000 characters", () -> "k," + "x".repeat(1_000_000)),
        table(
            "forms of a string",
            "256 forms",
            () -> "k,\"" + "{n, plural, one {a} other {b}}".repeat(300) + '"'),
        table(
            "characters of a table",
            "30000000 characters",
            () ->
                Excesses.each(
                    2000,
                    i ->
                        "k"
                            + i
                            + ",\""
                            + "{n, plural, one {a} other {b}}".repeat(8)
                            + "x".repeat(1000)
                            + "\"\n")));
  }

  private static Excesses.Excess table(String name, String words, Supplier<String> rows) {
    return new Excesses.Excess(
        name,
        "a.csv",
        "too-large",
        words,
        folder ->
            prepared(folder, "[[rule]]\nmatch = 'a.csv'\nfonts = 'a.ttf'")
                .bytes("a.ttf", SystemFonts.bytes(SystemFonts.LATIN))
                .text("a.csv", "key,en\n" + rows.get())
                .root());
  }

  private static Excesses.Excess text(
      String name, String file, String code, String words, Supplier<String> content) {
    return new Excesses.Excess(
        name,
        file,
        code,
        words,
        folder -> prepared(folder, "").text(file, quoted(content.get())).root());
  }

  private static AssetFolder prepared(AssetFolder folder, String settings) {
    return folder
        .png("p.png", 32, 32, DescriptorTarget::colour)
        .text("saggar.toml", "edition = 2\n" + settings);
  }

  private static String quoted(String text) {
    return text.replace('\'', '"');
  }
}
