package dev.saggar.android;

import android.content.Context;
import android.content.res.AssetFileDescriptor;
import android.content.res.AssetManager;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Raw;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Maps packs, and remembers where each lies so that a player can read a sound from inside it. */
public final class AndroidPacks {
  private static final String MAIN = "main.pack";

  private static final int COPY_BUFFER = 1 << 16;

  /** Opens a pack's bytes anew. Copies of one descriptor would share their position. */
  private interface Origin {
    AssetFileDescriptor open() throws IOException;
  }

  private final Context context;
  private final Map<Pack, Origin> origins = Collections.synchronizedMap(new WeakHashMap<>());

  AndroidPacks(Context context) {
    this.context = context;
  }

  /**
   * Maps a pack among the APK's assets. If the APK holds it compressed, this logs a warning and
   * maps a copy in the app's cache.
   */
  public Pack openAsset(String name) throws IOException {
    AssetManager assets = context.getAssets();
    try {
      return map(() -> assets.openFd(name), name);
    } catch (FileNotFoundException compressedOrMissing) {
      File copy = copy(name);
      Logcat.warn(
          name
              + " is compressed in the APK, so it is copied at every start; add \".pack\" to androidResources.noCompress");
      return map(fileOrigin(copy), name);
    }
  }

  /** Maps {@code main.pack} among the APK's assets, after the packs that hold art for it. */
  List<Pack> openMain() throws IOException {
    return openAsset(MAIN).withNeeded(this::openAsset);
  }

  /** Maps a file. After a download, call {@link Pack#verify} once. */
  public Pack openFile(File file) throws IOException {
    return map(fileOrigin(file), file.getPath());
  }

  /**
   * A raw asset's descriptor, offset and length, for {@code SoundPool}, {@code MediaPlayer} and the
   * like. The caller closes it. One that the pack holds compressed is first written to a file in
   * the app's cache.
   *
   * @throws IOException if its pack was not opened here, or the pack's file has been replaced
   */
  public AssetFileDescriptor openFd(Raw raw) throws IOException {
    if (raw.offsetInPack() < 0) {
      return unpack(raw);
    }
    Origin origin = origins.get(raw.pack().variants().get(0));
    if (origin == null) {
      throw new IOException(raw.pack().name() + " was not opened through this AndroidPacks");
    }
    AssetFileDescriptor pack = origin.open();
    return new AssetFileDescriptor(
        pack.getParcelFileDescriptor(), pack.getStartOffset() + raw.offsetInPack(), raw.size());
  }

  private AssetFileDescriptor unpack(Raw raw) throws IOException {
    File file = File.createTempFile("saggar-", null, context.getCacheDir());
    try (FileOutputStream output = new FileOutputStream(file)) {
      for (ByteBuffer bytes = raw.bytes(); bytes.hasRemaining(); ) {
        output.getChannel().write(bytes);
      }
      return fileOrigin(file).open();
    } finally {
      // The descriptor keeps the bytes for as long as they are needed.
      file.delete();
    }
  }

  private Pack map(Origin origin, String name) throws IOException {
    // Not createInputStream, whose channel adds the offset itself from Android 15.
    try (AssetFileDescriptor bytes = origin.open();
        FileInputStream file = new FileInputStream(bytes.getFileDescriptor())) {
      Pack pack = Pack.open(file.getChannel(), bytes.getStartOffset(), bytes.getLength(), name);
      origins.put(pack, origin);
      return pack;
    }
  }

  private static Origin fileOrigin(File file) {
    long length = file.length();
    long modified = file.lastModified();
    return () -> {
      if (file.length() != length || file.lastModified() != modified) {
        throw new IOException(file + " has changed since it was opened");
      }
      return new AssetFileDescriptor(
          ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY), 0, length);
    };
  }

  private File copy(String name) throws IOException {
    File copy = new File(context.getCacheDir(), "saggar-" + Uri.encode(name));
    try (InputStream input = openStream(name)) {
      // An earlier activity may still have the old copy mapped, so it must not be written over.
      copy.delete();
      try (OutputStream output = new FileOutputStream(copy)) {
        byte[] buffer = new byte[COPY_BUFFER];
        for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
          output.write(buffer, 0, count);
        }
      }
    }
    return copy;
  }

  private InputStream openStream(String name) throws IOException {
    try {
      return context.getAssets().open(name);
    } catch (FileNotFoundException e) {
      throw new IOException(
          "the APK has no asset \"" + name + "\"; run: saggar build ASSETS -o app/src/main/assets",
          e);
    }
  }
}
