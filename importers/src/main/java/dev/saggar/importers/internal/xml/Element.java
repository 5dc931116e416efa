package dev.saggar.importers.internal.xml;

import dev.saggar.pipeline.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An XML element, or a record of another format that is shaped like one.
 *
 * @param text the characters directly inside it, untrimmed
 */
public record Element(
    String name,
    Location location,
    Map<String, String> attributes,
    List<Element> children,
    String text) {

  public List<Element> children(String name) {
    return children.stream().filter(child -> child.name.equals(name)).toList();
  }

  public Optional<Element> child(String name) {
    return children.stream().filter(child -> child.name.equals(name)).findFirst();
  }

  public boolean has(String attribute) {
    return attributes.containsKey(attribute);
  }

  public String string(String attribute, String otherwise) {
    return attributes.getOrDefault(attribute, otherwise);
  }
}
