package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page does in a browser is for {@code ReportIT}. */
class ReportCommandTest {
  @TempDir Path temp;

  @Test
  void samePackGivesTheSameBytesWhereverItLies() throws IOException {
    Run.of("build", "../samples/assets", "-o", temp.resolve("one"));
    Files.copy(temp.resolve("one/main.pack"), temp.resolve("main.pack"));
    Path first = temp.resolve("new/folder/first.html");
    assertThat(Run.of("report", temp.resolve("one"), "-o", first, "--json").json())
        .containsEntry("/bytes", "" + Files.size(first));
    Run.of("report", temp.resolve("main.pack"), "-o", temp.resolve("second.html"));
    assertThat(temp.resolve("second.html")).hasSameBinaryContentAs(first);
    assertThat(Files.readString(first)).doesNotContain("http:", "https:", "{{", temp.toString());
  }

  @Test
  void namesCannotEndTheirElementOrFillASlot() throws IOException {
    String name = "</script><!--\u2028\"{{script}}$1.txt";
    AssetFolder folder = new AssetFolder(temp).text(name, "x");
    folder.build();
    Run.of("report", folder.output(), "-o", temp.resolve("r.html"));
    String facts =
        Files.readString(temp.resolve("r.html")).split("id=\"facts\">")[1].split("</script>")[0];
    assertThat(facts).doesNotContain("<", "\u2028");
    assertThat(Run.leaves(facts)).containsEntry("/variants/0/assets/0/name", name);
  }

  @Test
  void outputMayNotBeAFolderOrThePack() {
    AssetFolder folder = new AssetFolder(temp).text("a.txt", "x");
    byte[] bytes = folder.build().bytes();
    Path pack = folder.output().resolve("main.pack");
    assertThat(Run.of("report", pack, "-o", temp).err()).contains("is a folder");
    Run run = Run.of("report", folder.output(), "-o", pack);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("is the pack itself");
    assertThat(pack).hasBinaryContent(bytes);
  }
}
