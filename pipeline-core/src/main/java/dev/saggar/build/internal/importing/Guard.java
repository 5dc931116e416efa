package dev.saggar.build.internal.importing;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.internal.LimitException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns whatever a plug-in throws into an error that names it. */
public final class Guard {
  private Guard() {}

  /** Calls a plug-in, so that whatever it throws costs one asset and names the culprit. */
  static <T> T call(Object plugin, Source source, Supplier<T> call) {
    try {
      return Objects.requireNonNull(call.get(), "it returned null");
    } catch (ContentException | OutOfMemoryError e) {
      throw e;
    } catch (LimitException e) {
      throw tooLarge(e, source.location());
    } catch (UnsatisfiedLinkError | NoClassDefFoundError e) {
      throw new ContentException(
          "plugin-failure",
          source.location(),
          nameOf(plugin) + " lacks a library that it needs: " + describe(e),
          "the file may be fine: check that Saggar and its plug-ins are installed whole, and for this system");
    } catch (Exception | Error e) {
      throw blame(plugin, source.location(), "file", e);
    }
  }

  /** The error of a plug-in that threw. {@code noun} says what it was working on. */
  public static ContentException blame(
      Object plugin, Location location, String noun, Throwable failure) {
    return new ContentException(
        "plugin-failure",
        location,
        nameOf(plugin)
            + " failed on this "
            + noun
            + ": "
            + describe(failure)
            + place(plugin, failure),
        "this is a fault in that code; please send its author this message and the " + noun);
  }

  /** The error of a file for which a limit was passed. */
  public static ContentException tooLarge(LimitException limit, Location file) {
    return new ContentException(
        "too-large",
        file,
        String.valueOf(limit.getMessage()),
        "split it into several smaller ones");
  }

  /** A lambda goes by the class that it is written in. */
  private static String nameOf(Object plugin) {
    return plugin.getClass().getName().replaceFirst("\\$\\$Lambda.*", "");
  }

  /** The last line of the plug-in's own package that ran, for its author. */
  private static String place(Object plugin, Throwable failure) {
    String prefix = plugin.getClass().getPackageName() + ".";
    return Stream.of(failure.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith(prefix) && frame.getLineNumber() > 0)
        .findFirst()
        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
        .orElse("");
  }

  /** As {@link #call}, for what a plug-in says of itself when it is loaded. */
  public static void ask(Object plugin, Runnable questions) {
    try {
      questions.run();
    } catch (Exception | Error e) {
      throw unloadable(plugin.getClass().getName(), e);
    }
  }

  /** The error of a plug-in that threw as it was loaded. */
  public static ContentException unloadable(String culprit, Throwable failure) {
    return unloadable(culprit, describe(failure));
  }

  public static ContentException unloadable(String culprit, String reason) {
    return new ContentException(
        "plugin-failure",
        Location.of("."),
        culprit + " cannot be loaded: " + reason,
        "check the plug-in's jar and what it depends on");
  }

  /** With the root cause, since a wrapper such as ExceptionInInitializerError says nothing. */
  private static String describe(Throwable failure) {
    return failure
        + Stream.iterate(failure.getCause(), Objects::nonNull, Throwable::getCause)
            .limit(10)
            .reduce((outer, inner) -> inner)
            .map(root -> ", caused by " + root)
            .orElse("");
  }
}
