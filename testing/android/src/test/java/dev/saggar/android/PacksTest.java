package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import android.content.Context;
import android.content.res.AssetFileDescriptor;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Raw;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.RuntimeEnvironment;

@RunWith(PhoneRunner.class)
public class PacksTest {
  private static final Path SOUND = Path.of("../../samples/assets/sounds/pickup.wav");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Context context = RuntimeEnvironment.getApplication();
  private final AndroidPacks packs = new AndroidPacks(context);

  @Test
  public void aStoredPackIsMappedWhereItLiesInTheApk() throws IOException {
    Pack pack = packs.openAsset("main.pack");
    pack.verify();
    Raw sound = pack.sound("sounds/pickup.wav").file();

    assertThat(sound.bytes()).isInstanceOf(MappedByteBuffer.class);
    assertThat(context.getCacheDir()).isEmptyDirectory();
    try (AssetFileDescriptor file = packs.openFd(sound)) {
      assertThat(file.getStartOffset()).isGreaterThan(sound.offsetInPack());
      assertThat(FakeSoundPool.read(file)).isEqualTo(Files.readAllBytes(SOUND));
    }
    assertThat(Phone.log()).isEmpty();
  }

  @Test
  public void aCompressedRawAssetStillHasADescriptor() throws IOException {
    Raw notes =
        packs
            .openFile(new File("../system/src/test/resources/golden/format-2/main.pack"))
            .raw("notes.txt");

    assertThat(notes.offsetInPack()).isEqualTo(-1);
    try (AssetFileDescriptor file = packs.openFd(notes)) {
      assertThat(FakeSoundPool.read(file)).asString().isEqualTo("odd ".repeat(200));
    }
    assertThat(context.getCacheDir()).isEmptyDirectory();
  }

  @Test
  @SuppressWarnings("deprecation") // It is how a test can add a second APK.
  public void aCompressedEntryIsCopiedWithAWarning() throws IOException {
    File apk = folder.newFile("split.apk");
    try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream(apk))) {
      for (String entry : List.of("AndroidManifest.xml", "assets/main.pack")) {
        zip.putNextEntry(new ZipEntry(entry.replace("main", "levels/more")));
        zip.write(Apk.read(entry));
      }
    }
    assertThat(context.getAssets().addAssetPath(apk.getPath())).isPositive();

    Pack earlier = packs.openAsset("levels/more.pack");
    Pack pack = packs.openAsset("levels/more.pack");
    earlier.verify();
    try (AssetFileDescriptor file = packs.openFd(pack.sound("sounds/pickup.wav").file())) {
      assertThat(FakeSoundPool.read(file)).isEqualTo(Files.readAllBytes(SOUND));
    }
    assertThat(Phone.log().get(0)).contains("levels/more.pack is compressed", "noCompress");
  }

  @Test
  public void aMissingPackSaysHowToMakeIt() {
    assertThatThrownBy(() -> packs.openAsset("other.pack"))
        .hasMessageContaining("no asset \"other.pack\"; run: saggar build");
  }

  @Test
  public void aDownloadedDeflatePackOpensAndItsReplacementIsNotMisread() throws IOException {
    Built built =
        new AssetFolder(folder.getRoot().toPath())
            .png("wall.png", 64, 64, (x, y) -> 0xff000000 | x)
            .bytes("sound.ogg", new byte[] {1, 2, 3})
            .build(options -> options.compression(Compression.DEFLATE));
    Path file = built.result().packs().get(0).file();
    Pack pack = packs.openFile(file.toFile());
    pack.verify();
    assertThat(pack.size()).isLessThan(64 * 64 * 4);
    try (AssetFileDescriptor sound = packs.openFd(pack.raw("sound.ogg"))) {
      assertThat(FakeSoundPool.read(sound)).containsExactly(1, 2, 3);
    }
    assertThatThrownBy(() -> packs.openFd(built.pack().raw("sound.ogg")))
        .hasMessageContaining("was not opened through");

    Path newer = Files.write(folder.newFile().toPath(), Apk.read("assets/main.pack"));
    Files.move(newer, file, StandardCopyOption.ATOMIC_MOVE);
    assertThatThrownBy(() -> packs.openFd(pack.raw("sound.ogg")))
        .hasMessageContaining("has changed since it was opened");
  }
}
