package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.build.Cache;
import dev.saggar.engine.ContentManager;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Art that a rule sends to a pack is stored there alone. */
public class SharedArtTest {
  private static final String RULES =
      """
      edition = 2
      %s
      [[rule]]
      match = "%s"
      pack = "shared"
      [[rule]]
      match = "one.tmx"
      pack = "one"
      """;

  @RegisterExtension final Stage stage = new Stage();
  @TempDir Path directory;

  /** The tiles are red and green, and the maps one and two have them in opposite orders. */
  public static AssetFolder levels(Path directory, String top, String match) {
    String map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' source='art/tiles.tsx'/><layer width='2' height='1'><data encoding='csv'>%s</data></layer></map>";
    return new AssetFolder(directory)
        .png("art/tiles.png", 2, 1, (x, y) -> x == 0 ? 0xffff0000 : 0xff00ff00)
        .text(
            "art/tiles.tsx",
            "<tileset name='t' tilewidth='1' tileheight='1'><image source='tiles.png'/></tileset>")
        .text("one.tmx", map.formatted("1,2"))
        .text("two.tmx", map.formatted("2,1"))
        .text("saggar.toml", RULES.formatted(top, match));
  }

  private static Pack open(AssetFolder folder, String name) throws IOException {
    Pack pack = Pack.open(folder.output().resolve(name + ".pack").toFile());
    pack.verify();
    return pack;
  }

  private String drawn(ContentManager content, String map) {
    return Stage.letters(stage.draw(2, 1, content.map(map)::draw));
  }

  @ParameterizedTest
  @CsvSource({
    "art,",
    "tiles.png,",
    "*.tsx,",
    "art,compress = 'deflate'",
    "art,'texture-format = [\"rgba4444\", \"rgba8\"]'"
  })
  void levelsDrawFromOneCopyAndOneTexture(String match, String top) throws IOException {
    AssetFolder folder = levels(directory, top == null ? "" : top, match);
    assertThat(folder.build().diagnostics()).isEmpty();
    List<Pack> packs = List.of(open(folder, "shared"), open(folder, "one"), open(folder, "main"));
    ContentManager content = new ContentManager(stage.graphics);
    packs.forEach(content::add);

    assertThat(packs)
        .extracting(pack -> pack.page(0).storedSize() > 0)
        .containsExactly(true, false, false);
    assertThat(packs)
        .extracting(Pack::needs)
        .containsExactly(Set.of(), Set.of("shared.pack"), Set.of("shared.pack"));
    assertThat(drawn(content, "one")).isEqualToIgnoringWhitespace("RG");
    assertThat(drawn(content, "two")).isEqualToIgnoringWhitespace("GR");
    assertThat(content.packs().stream().map(pack -> content.textures().page(pack, 0)).distinct())
        .hasSize(1);
  }

  @Test
  void pictureThatIsBothBorrowedAndOwnGivesTheSameBytesFromTheCache() {
    AssetFolder folder =
        levels(directory, "", "*.tsx")
            .text(
                "three.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' name='t' tilewidth='1' tileheight='1'><image source='art/tiles.png'/></tileset><layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    Cache cache = new Cache(directory.resolve("cache"), 1 << 24);
    byte[] clean = folder.build(options -> options.cache(cache).jobs(1)).bytes();

    assertThat(folder.build(options -> options.cache(cache).strict(true)).bytes()).isEqualTo(clean);
  }

  @Test
  void eachPackHasItsCopyUnderEdition1OrOnRequest() throws IOException {
    AssetFolder folder = levels(directory, "", "art");
    folder.build(options -> options.edition(1));
    assertThat(open(folder, "one").needs()).isEmpty();

    levels(directory, "share-art = false", "art").build();
    assertThat(open(folder, "one").page(0).pixels().remaining()).isPositive();
  }

  @Test
  void aMissingOrMismatchedPackIsRefusedWhenTheLevelIsAdded() throws IOException {
    AssetFolder folder = levels(directory, "", "art");
    folder.build();
    Pack level = open(folder, "one");
    ContentManager content = new ContentManager(stage.graphics);

    assertThatThrownBy(() -> content.add(level))
        .isInstanceOf(PackException.class)
        .hasMessageContainingAll("one.pack", "shared.pack", "missing");
    assertThatThrownBy(() -> level.page(0).pixels())
        .isInstanceOf(PackException.class)
        .hasMessageContaining("shared.pack");

    folder.png("art/tiles.png", 2, 1, (x, y) -> x == 0 ? 0xff0000ff : 0xff00ff00).build();
    content.add(open(folder, "shared"));

    assertThatThrownBy(() -> content.add(level))
        .isInstanceOf(PackException.class)
        .hasMessageContainingAll("one.pack", "another build");
    assertThat(content.packs()).hasSize(1);
  }

  @Test
  void aLevelStillFitsAfterOtherArtOfTheSharedPackHasChanged() throws IOException {
    AssetFolder folder = levels(directory, "", "art");
    folder.build();
    Pack level = open(folder, "one");
    folder.png("art/a/logo.png", 3, 3, (x, y) -> -1).build();
    ContentManager content = new ContentManager(stage.graphics);

    level
        .withNeeded(name -> Pack.open(folder.output().resolve(name).toFile()))
        .forEach(content::add);

    assertThat(drawn(content, "one")).isEqualToIgnoringWhitespace("RG");
  }

  @Test
  void twoPacksMayHoldArtForEachOther() throws IOException {
    AssetFolder folder = levels(directory, "", "art");
    folder
        .png("spark.png", 1, 1, (x, y) -> -1)
        .text(
            "art/fire.plist",
            "{maxParticles = 1; particleLifespan = 1; textureFileName = \"../spark.png\";}")
        .text(
            "saggar.toml",
            RULES.formatted("", "art") + "[[rule]]\nmatch = 'spark.png'\npack = 'one'")
        .build();

    List<Pack> packs =
        open(folder, "one").withNeeded(name -> Pack.open(folder.output().resolve(name).toFile()));

    assertThat(packs)
        .extracting(Pack::needs)
        .containsExactly(Set.of("one.pack"), Set.of("shared.pack"));
    assertThat(packs)
        .allSatisfy(
            pack -> assertThat(pack.page(pack.pageCount() - 1).pixels().remaining()).isPositive());
  }
}
