package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnusedCommandTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).text("saggar.toml", "edition = 2");
  }

  private void pictures(String... names) {
    for (int i = 0; i < names.length; i++) {
      folder.png(names[i], 40 - i, 9, (x, y) -> -1);
    }
  }

  private Run run(String code, String... more) {
    folder.text("../src/Game.java", code);
    Stream<Object> words =
        Stream.of(
            "unused",
            folder.root(),
            "--code",
            directory.resolve("src"),
            "--cache-dir",
            directory.resolve("cache"));
    return Run.of(Stream.concat(words, Stream.of(more)).toArray());
  }

  /** The assets that are listed, with a ? after those that might be reached. */
  private List<String> unused(String code) throws IOException {
    Map<String, String> json = run(code, "--json").json();
    List<String> names = new ArrayList<>();
    for (int i = 0; json.containsKey("/assets/" + i + "/name"); i++) {
      names.add(
          json.get("/assets/" + i + "/name")
              + (json.get("/assets/" + i + "/mightBeReachedBy").equals("null") ? "" : "?"));
    }
    return names;
  }

  @Test
  void namesCountWithOrWithoutTheirExtensionAndNotInComments() throws IOException {
    pictures("big.png", "ui/a.png", "ui/b.png", "ui/c.png", "café.png", "small.png");

    assertThat(
            unused(
                """
        sprite("ui/a.png"); // it's not "big.png"
        /* "small" */ sprite("ui/b"); load("res/ui/c.png", '"', "caf\\u00e9");
        """))
        .containsExactly("big.png", "small.png");
    assertThat(folder.root().resolve("big.png")).exists();
  }

  @Test
  void typedIdsCountButTheirOwnClassDoesNot() throws IOException {
    pictures(
        "logo.png",
        "ui/logo.png",
        "ui/play.png",
        "hud/play.png",
        "fx/boom.png",
        "fx/fizz.png",
        "hero.png");
    folder.text("hero.plist", "{frames={idle={x=0;y=0;width=4;height=4;};};}");
    Run.of(
        "build",
        folder.root(),
        "-o",
        folder.output(),
        "--no-cache",
        "--ids",
        "Assets",
        "--ids-dir",
        directory.resolve("src"));

    assertThat(
            unused(
                "import static Assets.Fx.*; a(Assets.Ui.LOGO.name(), Hud\n  .PLAY, BOOM, Assets.HeroFrames.IDLE);"))
        .containsExactlyInAnyOrder("logo.png", "ui/play.png", "fx/fizz.png");
  }

  @Test
  void whatAUsedAssetMentionsIsUsed() throws IOException {
    pictures("maps/tiles.png", "bat.png", "maps/sign.png", "ghost.png", "sheet.png");
    folder
        .text(
            "maps/tiles.tsx",
            "<tileset name='t' tilewidth='8' tileheight='9'><image source='tiles.png'/></tileset>")
        .text(
            "maps/town.tmx",
            "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='9'><properties><property name='next' value='enemies.json'/><property name='s' value='sign.png'/></properties><tileset firstgid='1' source='tiles.tsx'/></map>")
        .text("enemies.json", "[{\"sprite\": \"bat\", \"script\": \"ai.lua\"}]")
        .text("ai.lua", "show('wing')")
        .text("sheet.plist", "{frames={wing={x=0;y=0;width=4;height=4;};};}")
        .text("old.json", "[\"ghost.png\"]");

    assertThat(unused("map(\"maps/town\");")).containsExactly("ghost.png", "old.json");
  }

  @Test
  void namesThatArePutTogetherMightBeReached() throws IOException {
    pictures(
        "levels/1.png",
        "enemy_2.png",
        "card07.png",
        "skins/red/hat.png",
        "skins/red/boot.png",
        "ui/star.png",
        "other.png",
        "far.png");
    folder.text("levels/1.json", "[\"far.png\"]");
    String code =
        """
        String dir = "levels/";
        get("enemy_" + kind(i)); get(String.format("card%02d.png", n));
        get("skins/" + colour + "/hat.png"); get(folder + "star.png"); get(name + ".png");
        """;

    assertThat(unused(code))
        .containsExactlyInAnyOrder(
            "levels/1.png?",
            "levels/1.json?",
            "far.png?",
            "enemy_2.png?",
            "card07.png?",
            "skins/red/hat.png?",
            "skins/red/boot.png",
            "ui/star.png?",
            "other.png");
    assertThat(run(code).out())
        .contains(
            "\"card*.png\" in " + directory.resolve("src/Game.java") + ":2",
            "Never mentioned: 2 assets",
            "nothing was deleted");
  }

  @Test
  void codeThatIsNotThereIsWrongUsage() {
    pictures("a.png");

    assertThat(Run.of("unused", folder.root()).status()).isEqualTo(2);
    assertThat(run("", "--code", "nowhere").err()).contains("there is no code in nowhere");
  }
}
