package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Values;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Value;
import dev.saggar.pipeline.AssetPaths;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What one engine reads of Tiled's formats, for one asset.
 *
 * @param path of the file that is being written, to which it names others
 */
record Dialect(Set<Feature> features, Output out, Entry entry, String path) {
  boolean has(Feature feature) {
    return features.contains(feature);
  }

  /** Whether a part uses a feature that the engine lacks, which is then warned of. */
  boolean loses(Feature feature, boolean isUsed, String part) {
    if (isUsed && !has(feature)) {
      out.losses().add(entry, part, feature.what, feature.hint);
    }
    return isUsed && !has(feature);
  }

  /** Gives a node its list of properties, if there are any. */
  Node withProperties(Node owner, Value properties) {
    Values.members(properties).forEach(value -> addProperty(value.key(), value, owner));
    return owner;
  }

  private void addProperty(String name, Value value, Node owner) {
    boolean isList = value.kind() == Value.Kind.LIST;
    if ((isList || value.kind() == Value.Kind.DICTIONARY) && !has(Feature.NESTED_PROPERTIES)) {
      for (int i = 0; i < value.size(); i++) {
        addProperty(name + "." + (isList ? i : value.get(i).key()), value.get(i), owner);
      }
      return;
    }
    // libGDX reads an int into 32 bits.
    String type =
        switch (value.kind()) {
          case BOOLEAN -> "bool";
          case INTEGER -> value.asLong() == (int) value.asLong() ? "int" : "float";
          case REAL -> "float";
          case DICTIONARY -> "class";
          case COLOR, FILE, OBJECT, LIST -> word(value.kind());
          case NULL, STRING, BYTES, DATE -> "string";
        };
    boolean isPath =
        value.kind() == Value.Kind.FILE
            && !value.asString().isEmpty()
            && !AssetPaths.isAbsolute(value.asString());
    owner.add(
        "properties",
        new Node()
            .put("name", name)
            .put("type", type)
            .put("propertytype", value.typeName(), "")
            .put(
                "value",
                isPath
                    ? pathTo(value.asString(), name)
                    : Objects.requireNonNullElse(Values.unwrap(value), "")));
  }

  /** The way to what a file of the asset folder has become. */
  private String pathTo(String file, String property) {
    Optional<String> place = out.placeOf(file);
    if (place.isEmpty() && out.packs().stream().anyMatch(pack -> pack.has(file))) {
      out.losses()
          .add(
              entry,
              property,
              "gets no file by the name that a property gives",
              "a picture is in an atlas, under its name; or raw = true copies a file as it is");
    }
    return FilePaths.relative(path, place.orElse(file));
  }

  /** A constant as Tiled spells it. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
