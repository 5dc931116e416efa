package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.Javac;
import dev.saggar.testing.ManualPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class DocExamplesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** The page's first block is an activity, and the others are more of its methods. */
  @Test
  public void theGuidesActivityCompilesWithItsGame() throws IOException {
    Path sources = folder.getRoot().toPath();
    Files.writeString(
        sources.resolve("Hello.java"),
        "package com.example.hello;" + new ManualPage("docs/games.md").blocks("java").get(0));
    List<String> blocks = new ManualPage("docs/android.md").blocks("java");
    String activity = blocks.get(0);
    Files.writeString(
        sources.resolve("MainActivity.java"),
        """
        package com.example.hello;
        import dev.saggar.android.AndroidPacks;
        import dev.saggar.pack.Pack;
        import java.io.File;
        import java.io.IOException;
        import java.util.List;
        """
            + activity.substring(activity.indexOf(';') + 1, activity.lastIndexOf('}'))
            + String.join("", blocks.subList(1, blocks.size()))
            + "}");
    assertThat(Javac.compile(sources)).isEmpty();
  }
}
