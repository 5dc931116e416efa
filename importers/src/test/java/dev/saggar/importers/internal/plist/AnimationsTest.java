package dev.saggar.importers.internal.plist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Animation;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnimationsTest {
  private static final String WALK =
      "{ animations = { walk = { delay = 0.25; frames = (a, b); }; };";

  private AssetFolder folder;

  @BeforeEach
  void createFolder(@TempDir Path directory) {
    folder = new AssetFolder(directory);
  }

  @Test
  void formatTwoKeepsTimingLoopsAndNotifications() {
    sheet("art/hero", 1);
    folder.text(
        "art/moves.plist",
        """
        { properties = { format = 2; spritesheets = ("art/hero.plist"); };
          animations = { walk = { delayPerUnit = 0.25; loops = 4294967295; restoreOriginalFrame = YES;
            frames = ({ spriteframe = b; delayUnits = 2; notification = { sound = step; }; },
                      { spriteframe = a; delayUnits = 0.5; }); }; }; }
        """);

    Built built = folder.build();

    Animation walk = built.pack().animations("art/moves").get("walk");
    assertThat(built.diagnostics()).isEmpty();
    assertThat(List.of(walk.frameEnd(0), walk.frameEnd(1))).containsExactly(0.5f, 0.625f);
    assertThat(walk.loops()).isEqualTo(-1);
    assertThat(walk.restoresOriginalFrame()).isTrue();
    assertThat(walk.frame(0).name()).isEqualTo("b");
    assertThat(walk.notification(0).get("sound").asString()).isEqualTo("step");
  }

  @Test
  void unnamedSheetIsTheNearestAndTheOnlySource() {
    sheet("far/away/hero", 1);
    sheet("near/hero", 2);
    folder.text("near/moves.plist", WALK + "}");

    Built built = folder.build();

    Animation walk = built.pack().animations("near/moves").get("walk");
    assertThat(built.diagnostics()).isEmpty();
    assertThat(walk.duration()).isEqualTo(0.5f);
    assertThat(walk.loops()).isEqualTo(1);
    assertThat(built.pack().entry("near/moves.plist").sources())
        .containsExactlyInAnyOrder("near/moves.plist", "near/hero.plist", "near/hero.png");
  }

  @Test
  void resolutionSuffixCountsBeforeDistance() {
    sheet("hero", 1);
    sheet("big/hero-hd", 2);
    folder.text("moves-hd.plist", WALK + "}").text("big/moves.plist", WALK + "}");

    Built built = folder.build();

    assertThat(width(built, "moves-hd")).isEqualTo(2);
    assertThat(width(built, "big/moves")).isEqualTo(1);
  }

  @Test
  void namedSheetBeatsANearerOneAndFollowsTheSuffix() {
    sheet("near", 1);
    sheet("art/hero", 2);
    sheet("art/hero-hd", 3);
    String named = WALK + "properties = { spritesheets = (\"art/hero.plist\"); }; }";

    Built built = folder.text("moves.plist", named).text("moves-hd.plist", named).build();

    assertThat(width(built, "moves")).isEqualTo(2);
    assertThat(width(built, "moves-hd")).isEqualTo(3);
  }

  @Test
  void tieTakesTheFirstSheetWithOneWarning() {
    sheet("hero", 1);
    sheet("hero-old", 2);

    Built built = folder.text("moves.plist", WALK + "}").build();

    assertThat(built.codes()).containsExactly("ambiguous-frame");
    assertThat(width(built, "moves")).isEqualTo(1);
  }

  @Test
  void unknownFramesAreSkippedAndEmptyAnimationsLeftOut() {
    sheet("hero", 1);
    folder.text(
        "moves.plist",
        """
        { animations = { walk = { delay = 1; frames = (a, typo); };
                         wait = { delay = 1; frames = (); }; }; }
        """);

    Built built = folder.build();

    assertThat(built.codes()).containsExactly("unknown-frame", "empty-animation");
    assertThat(built.pack().animations("moves").count()).isEqualTo(1);
    assertThat(built.pack().animations("moves").get("walk").frameCount()).isEqualTo(1);
  }

  @Test
  void missingNamedSheetIsAnError() {
    folder.text("moves.plist", WALK + "properties = { spritesheets = (gone.plist); }; }");

    assertThat(folder.build().codes()).containsExactly("missing-file");
  }

  /** A sheet with the frames a and b, whose width tells it from the others. */
  private void sheet(String name, int width) {
    String frame = "{ x = 0; y = 0; height = 1; width = " + width + "; }";
    folder.png(name + ".png", 4, 4, Plists::at);
    folder.text(name + ".plist", "{ frames = { a = " + frame + "; b = " + frame + "; }; }");
  }

  private static float width(Built built, String file) {
    return built.pack().animations(file).get("walk").frame(0).width();
  }
}
