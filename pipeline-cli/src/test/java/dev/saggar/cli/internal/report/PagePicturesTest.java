package dev.saggar.cli.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagePicturesTest {
  @TempDir Path temp;

  @Test
  void onlyTheHeaviestPictureIsReducedToFitTheBudget() throws IOException {
    Random random = new Random(1);
    Pack pack =
        new AssetFolder(temp)
            .png("a/noise.png", 126, 126, (x, y) -> random.nextInt() | 0xff000000)
            .png("b/less.png", 46, 46, (x, y) -> random.nextInt() | 0xff000000)
            .build()
            .pack();
    assertThat(new PagePictures(pack, 100_000).reduction(pack, 0)).isEqualTo(1);
    PagePictures pictures = new PagePictures(pack, 30_000);
    assertThat(pictures.pngs().get(0).length + pictures.pngs().get(1).length).isLessThan(30_000);
    assertThat(pictures.reduction(pack, 0)).isEqualTo(2);
    assertThat(pictures.reduction(pack, 1)).isEqualTo(1);
    assertThat(ImageIO.read(new ByteArrayInputStream(pictures.pngs().get(0))).getWidth())
        .isEqualTo(64);
  }

  @Test
  void pageThatVariantsShareHasOnePicture() {
    Pack pack =
        new AssetFolder(temp)
            .text("saggar.toml", "[[rule]]\nmatch = 'a'\ntexture-format = ['etc2', 'rgba4444']")
            .png("a/one.png", 4, 4, (x, y) -> 0xff336699)
            .png("b/two.png", 4, 4, (x, y) -> -1)
            .build()
            .pack();
    assertThat(pack.variants()).hasSize(2).allMatch(variant -> variant.pageCount() == 2);
    assertThat(new PagePictures(pack, 100_000).pngs()).hasSize(3);
  }
}
