package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.importing.ImportStep;
import dev.saggar.build.internal.importing.Lookup;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory);
  }

  private AssetFolder font(String name, String page, int glyphWidth) {
    return folder.text(
        name,
        "info face=\"f\" size=8\ncommon lineHeight=8 base=6 pages=1\npage id=0 file=\""
            + page
            + "\"\n"
            + "char id=65 x=0 y=0 width="
            + glyphWidth
            + " height=2 xoffset=0 yoffset=0 xadvance=2 page=0\n");
  }

  private void picture(String name) {
    folder.png(name, 2, 2, (x, y) -> x == y ? 0 : name.hashCode() | 0xff000000);
  }

  @Test
  void placesAreTriedInTheirOrderAndOnlyGuessesWarn() throws IOException {
    List<String> order =
        List.of(
            "a/b/page.png",
            "a/b/images/page.png",
            "a/page.png",
            "page.png",
            "a/b/PAGE.png",
            "a/b/page.tga",
            "a/b/f.png",
            "a/b/c/page.png",
            "z/page.png");
    font("a/b/f.fnt", "page.png", 2);
    for (int i = order.size() - 1; i >= 0; i--) {
      picture(order.get(i));
      Built built = folder.build();
      assertThat(built.pack().entry("a/b/f.fnt").sources())
          .containsExactly("a/b/f.fnt", order.get(i));
      assertThat(built.codes().contains("guessed-file")).isEqualTo(i >= 4);
      // A guess may be wrong, so its picture stays a sprite as well.
      assertThat(built.names().contains(order.get(i))).isEqualTo(i >= 4);
      if (i == 4) {
        Files.delete(folder.root().resolve(order.get(i)));
      }
    }
  }

  @Test
  void equallyNearFilesThatDifferAreNotGuessedBetween() {
    font("f.fnt", "page.png", 2);
    picture("a/page.png");
    picture("b/page.png");
    Diagnostic error = folder.build().diagnostics().get(0);
    assertThat(error.code()).isEqualTo("missing-file");
    assertThat(error.hint()).contains("a/page.png or b/page.png");
  }

  @Test
  void missingFileGetsItsLineAndASimilarName() {
    font("f.fnt", "tiels.png", 2);
    picture("tiles.png");
    Built built = folder.build();
    assertThat(built.diagnostics())
        .extracting(Diagnostic::hint, Diagnostic::excerpt)
        .containsExactly(tuple("tiles.png has a similar name", "page id=0 file=\"tiels.png\""));
    assertThat(built.names()).containsExactly("tiles.png");
  }

  @Test
  void absolutePathIsMatchedByItsTailAndNeverFollowed() {
    picture("../outside/art/page.png");
    font("f.fnt", directory.resolve("outside/art/page.png").toString(), 2);
    font("g.fnt", "C:\\Users\\me\\art\\page.png", 2);
    assertThat(folder.build().codes()).containsExactly("missing-file", "missing-file");
    picture("art/page.png");
    Pack pack = folder.build().pack();
    assertThat(pack.entry("f").sources()).contains("art/page.png");
    assertThat(pack.entry("g").sources()).contains("art/page.png");
  }

  @Test
  void relativePathMayLeaveTheFolderOrComeBackIntoIt() {
    picture("../art/é.png");
    picture("own.png");
    font("f.fnt", "..\\art\\e\u0301.png", 2);
    font("g.fnt", "../assets/own.png", 2);
    Built built = folder.build();
    assertThat(built.pack().entry("f").sources()).contains("../art/é.png");
    assertThat(built.pack().entry("g").sources()).contains("own.png");
    assertThat(built.diagnostics()).isEmpty();
  }

  @Test
  void highResolutionDescriptorTakesItsOwnPictureWhenTheNamedOneIsTooSmall() {
    picture("f.png");
    folder.png("f-hd.png", 4, 4, (x, y) -> x == y ? 0 : -1);
    Built built = font("f-hd.fnt", "f.png", 4).build();
    assertThat(built.pack().entry("f-hd.fnt").sources()).containsExactly("f-hd.fnt", "f-hd.png");
    assertThat(built.codes()).containsExactly("guessed-file");
  }

  @Test
  void cutUpPictureIsNotStoredWholeUnlessKept() {
    picture("page.png");
    Pack pack = font("f.fnt", "page.png", 2).build().pack();
    assertThatThrownBy(() -> pack.sprite("page"))
        .isInstanceOf(LookupException.class)
        .hasMessageContainingAll("\"page.png\" is not stored whole", "\"f.fnt\"", "keep");
    folder.text("saggar.toml", "[[rule]]\nmatch = \"page.png\"\nkeep = true");
    assertThat(folder.build().pack().sprite("page").width()).isEqualTo(2);
  }

  @Test
  void brokenPictureIsBlamedAndSoIsWhatNeedsIt() {
    folder.text("page.png", "not a picture at all");
    assertThat(font("f.fnt", "page.png", 2).build().diagnostics())
        .extracting(d -> d.location().file(), d -> d.code().equals("broken-dependency"))
        .containsExactly(tuple("f.fnt", true), tuple("page.png", false));
  }

  @Test
  void stepRecordsWhatItReadAndWhatItDidNotFind() {
    picture("page.png");
    font("a/f.fnt", "page.png", 2);
    try (AssetTree tree = AssetTree.open(folder.root())) {
      Session session =
          Session.open(
              new Snapshot(tree, null),
              Plugins.load(getClass().getClassLoader()),
              null,
              Map.of(),
              null,
              d -> {});
      assertThat(ImportStep.run(session, "a/f.fnt").lookups())
          .contains(
              new Lookup(Lookup.Kind.CONTENT, "a/f.fnt"),
              new Lookup(Lookup.Kind.EXISTS, "a/page.png"),
              new Lookup(Lookup.Kind.EXISTS, "a/images/page.png"),
              new Lookup(Lookup.Kind.CONTENT, "page.png"));
    }
  }

  @Test
  void similarNameIsFoundAmongManyWhereverTheSlipIs() {
    for (int i = 0; i < 100; i++) {
      picture("art/walk_%03d_left.png".formatted(i * 7));
      picture("art/zone%d.png".formatted(i));
    }
    Map<String, String> slips =
        Map.of(
            "art/walk_350_lefft.png",
            "art/walk_350_left.png",
            "art/awlk_140_left.png",
            "art/walk_140_left.png",
            "old/walk_693_lfet.png",
            "art/walk_693_left.png");
    slips.forEach(
        (written, meant) ->
            assertThat(font("f.fnt", written, 2).build().diagnostics())
                .singleElement()
                .extracting(Diagnostic::hint)
                .isEqualTo(meant + " has a similar name"));
  }
}
