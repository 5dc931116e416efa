package dev.saggar.build;

import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Glob;
import dev.saggar.build.internal.settings.Rule;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pack.AssetType;
import dev.saggar.pipeline.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Warns of rules that match files, but none that their keys go by: a format for a sheet, say, or a
 * scale for its picture. That shows only once the files are imported.
 */
final class IdleRules {
  /** What some keys are looked up by. */
  private enum Subject {
    PICTURE(
        "a picture's file",
        Settings.ATLAS,
        Settings.DITHER,
        Settings.FILTER,
        Settings.MIN_PSNR,
        Settings.MIPMAPS,
        Settings.PADDING,
        Settings.ROTATION,
        Settings.STANDALONE,
        Settings.TEXTURE_FORMAT,
        Settings.TRIM,
        Settings.WRAP),
    SPRITE("a loose picture, a sheet, or sheet/frame", Settings.NINE_PATCH, Settings.PIVOT),
    ASSET("an asset's name, without a variant's suffix or folder", Settings.PACK),
    UNMARKED("an asset's own file, unless that is a variant", Settings.SCALE);

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> keys;

    Subject(String words, String... keys) {
      this.words = words;
      this.keys = List.of(keys);
    }
  }

  private final Settings settings;
  private final Catalog catalog;
  private final List<String> files;
  private final Consumer<Diagnostic> report;

  /** For each asset's file, the pictures that it shows. */
  private final Map<String, Set<String>> pictures = new HashMap<>();

  private IdleRules(
      Settings settings, Catalog catalog, List<String> files, Consumer<Diagnostic> report) {
    this.settings = settings;
    this.catalog = catalog;
    this.files = files;
    this.report = report;
    for (WrittenAsset asset : catalog.assets()) {
      Set<String> shown = new LinkedHashSet<>();
      for (MeasuredRegion region : asset.regions()) {
        shown.add(region.region().picture().file());
      }
      pictures.put(asset.name(), shown);
    }
  }

  /** {@code files} are those that no rule ignores, and each of them must have been imported. */
  static void find(
      Settings settings, Catalog catalog, List<String> files, Consumer<Diagnostic> report) {
    IdleRules idle = new IdleRules(settings, catalog, files, report);
    for (Rule rule : settings.rules()) {
      for (Subject subject : Subject.values()) {
        for (String key : subject.keys) {
          if (rule.values().containsKey(key)) {
            idle.check(rule, key, subject);
            break;
          }
        }
      }
    }
  }

  private void check(Rule rule, String key, Subject subject) {
    List<Glob> idle = new ArrayList<>();
    for (Glob glob : rule.globs()) {
      if (catalog.assets().stream().noneMatch(asset -> reaches(glob, subject, asset))) {
        idle.add(glob);
      }
    }
    for (Glob glob : rule.globs()) {
      // A pattern may well be wider than its key, but a sheet left at another scale is drawn wrong.
      boolean suspect = idle.contains(glob) || subject == Subject.UNMARKED;
      if (suspect && reportMisaimed(rule, glob, key, subject)) {
        continue;
      }
      // One that matches no file at all is either reported by the parser, or ignored on purpose.
      if (idle.contains(glob) && anyFile(subject == Subject.SPRITE ? glob.upToSheet() : glob)) {
        String pattern = '"' + glob.text() + '"';
        if (!anyFile(glob)) {
          warn(rule, key, pattern, "no frame of the sheet has such a name");
        } else if (idle.size() == rule.globs().size()) {
          warn(rule, key, pattern, key + " goes by " + subject.words);
        }
      }
    }
  }

  /** Reports the first file that is matched in place of its picture, or of its descriptor. */
  private boolean reportMisaimed(Rule rule, Glob glob, String key, Subject subject) {
    for (String file : files) {
      List<String> partners =
          subject == Subject.PICTURE
              ? List.copyOf(pictures.getOrDefault(file, Set.of()))
              : catalog.absorbed().getOrDefault(file, List.of());
      if (!partners.isEmpty()
          && settings.matches(glob, file)
          && partners.stream().noneMatch(partner -> isRuled(partner, key))) {
        String hint = key + " goes by " + subject.words;
        warn(
            rule,
            key,
            file,
            subject == Subject.SPRITE
                ? hint
                : hint + ": match " + settings.plainName(partners.get(0)));
        return true;
      }
    }
    return false;
  }

  private boolean reaches(Glob glob, Subject subject, WrittenAsset asset) {
    String file = asset.name();
    String plain = settings.plainName(file);
    Predicate<String> matches = name -> settings.matches(glob, name);
    return switch (subject) {
      case PICTURE -> pictures.getOrDefault(file, Set.of()).stream().anyMatch(matches);
      case SPRITE ->
          (asset.type().equals(AssetType.SPRITE.tag()) && matches.test(file))
              || asset.frameNames().stream()
                  .anyMatch(
                      frame ->
                          glob.matches(file + "/" + frame) || glob.matches(plain + "/" + frame));
      case ASSET -> matches.test(plain);
      case UNMARKED -> !settings.isMarked(file) && glob.matches(file);
    };
  }

  private boolean isRuled(String file, String key) {
    return (key.equals(Settings.SCALE) && settings.isMarked(file))
        || settings.rules().stream()
            .filter(rule -> rule.values().containsKey(key))
            .flatMap(rule -> rule.globs().stream())
            .anyMatch(glob -> settings.matches(glob, file));
  }

  private boolean anyFile(Glob glob) {
    return files.stream().anyMatch(file -> settings.matches(glob, file));
  }

  private void warn(Rule rule, String key, String matched, String hint) {
    report.accept(
        Diagnostic.warning(
            "unused-rule",
            rule.location(),
            "this rule's " + key + " does nothing for " + matched,
            hint));
  }
}
