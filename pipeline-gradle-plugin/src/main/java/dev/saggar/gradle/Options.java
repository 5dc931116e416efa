package dev.saggar.gradle;

import java.util.ArrayList;
import java.util.List;
import org.gradle.api.provider.Provider;

/** Spells the block {@code saggar} as the command's options. */
final class Options {
  private Options() {}

  /** Those that can change the packs, or whether they are built. */
  static List<String> deciding(SaggarExtension saggar) {
    List<String> words = new ArrayList<>();
    add(words, "--for", saggar.getExportFor());
    add(words, "--premultiply", saggar.getPremultiply());
    add(words, "--target", saggar.getTarget());
    add(words, "--strict", saggar.getStrict());
    add(words, "--edition", saggar.getEdition());
    add(words, "--atlas", saggar.getAtlas());
    add(words, "--max-page-size", saggar.getMaxPageSize());
    add(words, "--texture-format", saggar.getTextureFormat());
    add(words, "--min-psnr", saggar.getMinPsnr());
    add(words, "--compress", saggar.getCompress());
    return words;
  }

  /** Those that only change how they are made, and the base, which is an input by its bytes. */
  static List<String> others(SaggarExtension saggar, boolean offline) {
    List<String> words = new ArrayList<>();
    add(words, "--base", saggar.getBase());
    add(words, "--keep-going", saggar.getKeepGoing());
    add(words, "--explain", saggar.getExplain());
    add(words, "--jobs", saggar.getJobs());
    add(words, "--cache-size", saggar.getCacheSize());
    add(words, "--no-cache", saggar.getNoCache());
    add(words, "--cache-dir", saggar.getCacheDir());
    if (!offline) {
      add(words, "--remote-cache", saggar.getRemoteCache());
      add(words, "--remote-cache-push", saggar.getRemoteCachePush());
      add(words, "--remote-cache-timeout", saggar.getRemoteCacheTimeout());
    }
    return words;
  }

  private static void add(List<String> words, String option, Provider<?> property) {
    Object value = property.getOrNull();
    if (value != null && !value.equals(false)) {
      words.add(value.equals(true) ? option : option + "=" + value);
    }
  }
}
