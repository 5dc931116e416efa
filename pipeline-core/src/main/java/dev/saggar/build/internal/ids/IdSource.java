package dev.saggar.build.internal.ids;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes scopes as one Java file.
 *
 * <p>A class that would break a limit of the class-file format inherits its members from parts,
 * which are interfaces at the end of the file. Users name those members as before, and Java
 * initialises only the part that declares the one in use.
 */
final class IdSource {
  static final List<String> IMPORTS = List.of("AnimationId", "AssetId", "AssetType", "FrameId");

  private static final String IMPORTED = "dev.saggar.pack.";

  /** The most constants that using one of them creates. */
  private static final int FIELDS = 256;

  /** A top-level class lists every class inside it in its constant pool, at three entries each. */
  private static final int CLASSES = 10_000;

  /** A class file's name holds those of all enclosing classes, and may take 255 bytes. */
  private static final int FILE_NAME = 240;

  /** A declaration, and the number of classes in it. */
  private record Member(String text, int classes) {}

  private final String top;
  private final StringBuilder parts = new StringBuilder();
  private int partCount;

  private IdSource(String top) {
    this.top = top;
  }

  static String of(String packageName, String name, Scope root) {
    StringBuilder file = new StringBuilder();
    file.append(IdClass.FIRST_WORDS + " from the packs. The next build undoes any edit.\n");
    file.append(packageName.isEmpty() ? "" : "package " + packageName + ";\n").append('\n');
    IMPORTS.forEach(type -> file.append("import " + IMPORTED).append(type).append(";\n"));
    IdSource source = new IdSource(name);
    Member all =
        source.declare("public final class ", name, root, Set.copyOf(IMPORTS), source.partLength());
    file.append("\n/** The ids of the game's assets, frames and animations. */\n");
    return Spelling.ascii(file.append(all.text()).append(source.parts));
  }

  /** In full unless the file imports it, since a folder may have its simple name. */
  static String nameOf(Class<?> type) {
    String simple = type.getSimpleName();
    boolean imported = IMPORTS.contains(simple) && type.getName().equals(IMPORTED + simple);
    return imported ? simple : type.getCanonicalName();
  }

  /** {@code length} is that of the class file's name, at most. */
  private Member declare(String head, String name, Scope scope, Set<String> outer, int length) {
    List<String> supertypes = new ArrayList<>();
    StringBuilder body = new StringBuilder("private " + name + "() {}\n");
    List<String> fields = new ArrayList<>();
    scope
        .fields()
        .forEach(
            (id, field) ->
                fields.add(field.type() + " " + id + " =\n    " + field.value() + ";\n"));
    if (fields.size() <= FIELDS) {
      fields.forEach(field -> body.append("\npublic static final ").append(field));
    } else {
      for (int i = 0; i < fields.size(); i += FIELDS) {
        supertypes.add(
            part(String.join("", fields.subList(i, Math.min(i + FIELDS, fields.size())))));
      }
    }

    Set<String> taken = new HashSet<>(outer);
    taken.add(name);
    List<Member> inside = new ArrayList<>();
    List<Member> outside = new ArrayList<>();
    for (Map.Entry<String, Scope> inner : scope.scopes().entrySet()) {
      String id = inner.getKey();
      // Java forbids a class the name of one that encloses it.
      while (taken.contains(id)) {
        id += "_";
      }
      boolean fits = length + 1 + id.length() <= FILE_NAME;
      int innerLength = (fits ? length : partLength()) + 1 + id.length();
      (fits ? inside : outside)
          .add(declare("\npublic static final class ", id, inner.getValue(), taken, innerLength));
    }
    if (classes(inside) > CLASSES) {
      outside.addAll(inside);
      inside.clear();
    }
    inside.forEach(member -> body.append(member.text()));
    supertypes.addAll(parts(outside));

    String inherits =
        supertypes.isEmpty() ? "" : "\n    implements " + String.join(",\n        ", supertypes);
    return new Member(head + name + inherits + " {\n" + indent(body) + "}\n", 1 + classes(inside));
  }

  private List<String> parts(List<Member> members) {
    List<String> names = new ArrayList<>();
    StringBuilder body = new StringBuilder();
    int classes = 0;
    for (Member member : members) {
      if (classes > 0 && classes + member.classes() > CLASSES) {
        names.add(part(body));
        body.setLength(0);
        classes = 0;
      }
      body.append(member.text());
      classes += member.classes();
    }
    if (classes > 0) {
      names.add(part(body));
    }
    return names;
  }

  private String part(CharSequence body) {
    partCount++;
    String name = top + "_" + partCount;
    parts.append("\ninterface ").append(name).append(" {\n").append(indent(body)).append("}\n");
    return name;
  }

  private int partLength() {
    return top.length() + "_999999".length();
  }

  private static int classes(List<Member> members) {
    return members.stream().mapToInt(Member::classes).sum();
  }

  private static String indent(CharSequence lines) {
    StringBuilder result = new StringBuilder();
    lines
        .toString()
        .lines()
        .forEach(line -> result.append(line.isEmpty() ? "" : "  ").append(line).append('\n'));
    return result.toString();
  }
}
