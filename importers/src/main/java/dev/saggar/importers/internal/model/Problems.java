package dev.saggar.importers.internal.model;

import dev.saggar.pack.internal.ModelLayout;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Picture;
import java.util.Collection;
import java.util.Optional;

/** What both formats say of a file. */
final class Problems {
  private Problems() {}

  static ContentException damaged(Location location, String message) {
    return new ContentException(
        "bad-model",
        location,
        message,
        "export the model again; if the file is for another library, give it raw = true in saggar.toml");
  }

  static void checkSize(long triangles, int parts, Location location) {
    if (triangles > ModelLayout.MAX_TRIANGLES || parts > ModelLayout.MAX_PARTS) {
      throw new ContentException(
          "too-large",
          location,
          "the model has more than "
              + (parts > ModelLayout.MAX_PARTS
                  ? ModelLayout.MAX_PARTS + " parts"
                  : ModelLayout.MAX_TRIANGLES + " triangles"),
          "simplify it, and join the meshes that have one material");
    }
  }

  static void missing(ImportContext context, Location location, String message) {
    context.warn(
        "missing-material",
        location,
        message,
        "put it beside the model, or export the model again with it; until then the surface is plain");
  }

  /** Looks for a model's texture. */
  static Optional<Picture> picture(ImportContext context, String path, Location location) {
    Optional<Source> file =
        isRemote(path)
            ? Optional.empty()
            : context.guess(Reference.toPicture("texture", path, location));
    if (file.isEmpty()) {
      missing(
          context,
          location,
          "cannot find the texture \""
              + path
              + '"'
              + (isRemote(path) ? ", since nothing is read from the network" : ""));
    }
    return file.map(context::picture);
  }

  static boolean isRemote(String path) {
    return path.matches("(?is)(?!file:)[a-z][a-z0-9+.-]+://.*");
  }

  static void leftOut(ImportContext context, Location location, Collection<String> things) {
    if (!things.isEmpty()) {
      context.report(
          Diagnostic.note(
              "model-left-out",
              location,
              "this is left out of the model: " + String.join(", ", things),
              "Saggar draws a model's triangles as they stand at rest"));
    }
  }
}
