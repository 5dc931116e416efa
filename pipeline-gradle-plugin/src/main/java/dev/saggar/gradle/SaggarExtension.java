package dev.saggar.gradle;

import java.io.File;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/**
 * The block {@code saggar}. Each property but the first and the last is named after its option on
 * the command line.
 */
public interface SaggarExtension {
  /**
   * The asset folder. Unless set, it is {@code assets} in the module, or else in the root project.
   */
  DirectoryProperty getSourceDirectory();

  /** The target of saggar.toml to build; in an Android module, {@code android} unless set. */
  Property<String> getTarget();

  /** The Java class of typed ids to generate and compile, such as {@code com.example.Assets}. */
  Property<String> getIds();

  /**
   * The engine whose files to write in place of packs, as after {@code --for}. They become the
   * module's resources, or its assets on Android.
   */
  Property<String> getExportFor();

  /** Whether to multiply an export's colours by alpha. */
  Property<Boolean> getPremultiply();

  /** Whether a warning fails the task. */
  Property<Boolean> getStrict();

  /** Whether to write what did build, even after errors. The task still fails. */
  Property<Boolean> getKeepGoing();

  /** Whether to say why each step ran. */
  Property<Boolean> getExplain();

  /** The threads to use; one for each core unless set. */
  Property<Integer> getJobs();

  /** Which importers and defaults to use: 1 or 2. */
  Property<Integer> getEdition();

  /** One atlas for all loose pictures, instead of one for each folder. */
  Property<String> getAtlas();

  /** The longest side of an atlas page. */
  Property<Integer> getMaxPageSize();

  /** How pages are stored, such as {@code etc2}; or several formats, with commas. */
  Property<String> getTextureFormat();

  /** The quality, in decibels, below which a region is stored losslessly. */
  Property<Number> getMinPsnr();

  /** How the packs are stored: {@code none}, {@code zstd} or {@code deflate}. */
  Property<String> getCompress();

  /** The released pack, or folder of packs, whose places each region keeps, for a small update. */
  Property<File> getBase();

  /** The limit of Saggar's own cache, in megabytes. */
  Property<Integer> getCacheSize();

  /** Whether to neither read nor write that cache. */
  Property<Boolean> getNoCache();

  /** The URL of a shared cache. It is left alone when Gradle is offline. */
  Property<String> getRemoteCache();

  /** Whether to upload what the shared cache lacks. */
  Property<Boolean> getRemoteCachePush();

  /** The seconds after which to give the shared cache up. */
  Property<Number> getRemoteCacheTimeout();

  /** The folder of Saggar's own cache; unless set, the one that the command uses. */
  DirectoryProperty getCacheDir();

  /** Further options for the Java that runs Saggar, such as {@code -Xmx8g}. */
  ListProperty<String> getJvmArgs();
}
