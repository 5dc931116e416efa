package dev.saggar.build.internal.rules;

import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Glob;
import dev.saggar.build.internal.settings.Rule;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.build.internal.writers.GridRule;
import dev.saggar.pack.AssetType;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Setting;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Warns of rules that match files, but none that their keys go by: a format for a sheet, say, or a
 * scale for its picture. That shows only once the files are imported.
 */
public final class IdleRules {
  /** What a setting is looked up by. */
  private enum GoesBy {
    PICTURE,
    SPRITE,
    ASSET,
    UNMARKED,
    FILE;

    static GoesBy of(Setting<?> setting) {
      if (setting.equals(Settings.ATLAS)
          || setting.equals(GridRule.GRID)
          || Style.SETTINGS.contains(setting)) {
        return PICTURE;
      } else if (setting.equals(Settings.PACK)) {
        return ASSET;
      } else if (setting.equals(Settings.SCALE)) {
        return UNMARKED;
      }
      return setting.isForFrames() ? SPRITE : FILE;
    }
  }

  private final Settings settings;
  private final List<WrittenAsset> assets;
  private final Map<String, List<Subject>> absorbed;
  private final List<String> files;
  private final Consumer<Diagnostic> report;

  /** For each file, the pictures that its assets show. */
  private final Map<String, Set<String>> pictures = new HashMap<>();

  private IdleRules(
      Settings settings, Catalog catalog, List<String> files, Consumer<Diagnostic> report) {
    this.settings = settings;
    this.assets = catalog.assets();
    this.absorbed = catalog.absorbed();
    this.files = files;
    this.report = report;
    for (WrittenAsset asset : assets) {
      Set<String> shown =
          pictures.computeIfAbsent(asset.subject().file(), key -> new LinkedHashSet<>());
      for (MeasuredRegion region : asset.regions()) {
        shown.add(region.region().picture().file());
      }
    }
  }

  /** {@code files} are those that no rule ignores, and each of them must have been imported. */
  public static void find(
      Settings settings, Catalog catalog, List<String> files, Consumer<Diagnostic> report) {
    IdleRules idle = new IdleRules(settings, catalog, files, report);
    for (Rule rule : settings.rules()) {
      Set<List<Object>> checked = new HashSet<>();
      for (Setting<?> setting : rule.settings()) {
        // Of two plug-ins with one key, either may be the one that the rule is for.
        boolean shared =
            rule.settings().stream().filter(s -> s.key().equals(setting.key())).count() > 1;
        if (!shared
            && !setting.equals(Settings.IGNORE)
            && checked.add(List.of(GoesBy.of(setting), setting.extensions()))) {
          idle.check(rule, setting, GoesBy.of(setting));
        }
      }
    }
  }

  private void check(Rule rule, Setting<?> setting, GoesBy by) {
    List<Glob> idle = rule.globs().stream().filter(glob -> !reaches(glob, setting, by)).toList();
    for (Glob glob : rule.globs()) {
      // A pattern may well be wider than its key, but a sheet left at another scale is drawn wrong.
      boolean suspect = idle.contains(glob) || by == GoesBy.UNMARKED;
      if (suspect && by != GoesBy.FILE && reportMisaimed(rule, glob, setting, by)) {
        continue;
      }
      // One that reaches no file at all is either reported with the settings, or ignored on
      // purpose.
      if (idle.contains(glob)
          && files.stream().anyMatch(file -> settings.reaches(glob, file, by == GoesBy.SPRITE))) {
        String pattern = '"' + glob.text() + '"';
        if (files.stream().noneMatch(file -> matches(glob, file))
            && assets.stream().noneMatch(asset -> settings.matches(glob, asset.subject()))) {
          warn(
              rule,
              setting,
              pattern,
              glob.text().contains("#")
                  ? "no asset has such a name; saggar inspect lists them"
                  : "no frame of the sheet has such a name");
        } else if (idle.size() == rule.globs().size()) {
          warn(rule, setting, pattern, explain(setting, by));
        }
      }
    }
  }

  /** Reports the first file that is matched in place of its picture, or of its descriptor. */
  private boolean reportMisaimed(Rule rule, Glob glob, Setting<?> setting, GoesBy by) {
    for (String file : files) {
      List<Subject> partners =
          by == GoesBy.PICTURE
              ? pictures.getOrDefault(file, Set.of()).stream().map(Subject::of).toList()
              : absorbed.getOrDefault(file, List.of());
      if (!partners.isEmpty()
          && matches(glob, file)
          && partners.stream().noneMatch(partner -> isRuled(partner, setting))) {
        String better =
            by == GoesBy.SPRITE ? "" : ": match " + settings.plain(partners.get(0)).name();
        warn(rule, setting, file, explain(setting, by) + better);
        return true;
      }
    }
    return false;
  }

  private boolean reaches(Glob glob, Setting<?> setting, GoesBy by) {
    return (by == GoesBy.FILE
            && files.stream().anyMatch(file -> setting.appliesTo(file) && matches(glob, file)))
        || assets.stream()
            .anyMatch(
                asset -> setting.appliesTo(asset.subject().file()) && reaches(glob, by, asset));
  }

  private boolean reaches(Glob glob, GoesBy by, WrittenAsset asset) {
    Subject subject = asset.subject();
    return switch (by) {
      case PICTURE ->
          pictures.getOrDefault(subject.file(), Set.of()).stream()
              .anyMatch(file -> matches(glob, file));
      case SPRITE ->
          (asset.type().equals(AssetType.SPRITE.tag()) && settings.matches(glob, subject))
              || asset.frameNames().stream()
                  .anyMatch(frame -> settings.matches(glob, subject.withFrame(frame)));
      case ASSET ->
          settings.matches(glob, settings.plain(subject))
              || (settings.sharesArt() && reaches(glob, GoesBy.PICTURE, asset));
      case UNMARKED -> !settings.isMarked(subject.file()) && settings.matches(glob, subject);
      case FILE -> settings.matches(glob, subject);
    };
  }

  private boolean isRuled(Subject subject, Setting<?> setting) {
    return (setting.equals(Settings.SCALE) && settings.isMarked(subject.file()))
        || settings.rules().stream()
            .filter(rule -> rule.sets(setting))
            .flatMap(rule -> rule.globs().stream())
            .anyMatch(glob -> settings.matches(glob, subject));
  }

  private boolean matches(Glob glob, String file) {
    return settings.matches(glob, Subject.of(file));
  }

  private static String explain(Setting<?> setting, GoesBy by) {
    if (!setting.extensions().isEmpty()) {
      return setting.key() + " is for ." + String.join(" and .", setting.extensions()) + " files";
    }
    return setting.key()
        + " goes by "
        + switch (by) {
          case PICTURE -> "a picture's file";
          case SPRITE -> "a loose picture, a sheet, or sheet/frame";
          case ASSET -> "an asset's name, without a variant's suffix or folder";
          case UNMARKED -> "an asset's own file, unless that is a variant";
          case FILE -> "a file";
        };
  }

  private void warn(Rule rule, Setting<?> setting, String matched, String hint) {
    report.accept(
        Diagnostic.warning(
            "unused-rule",
            rule.location(),
            "this rule's " + setting.key() + " does nothing for " + matched,
            hint));
  }
}
