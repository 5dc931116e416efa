package dev.saggar.importers.internal.strings;

import dev.saggar.pack.Strings;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** One string of one language, as it is written: text, placeholders, colours and plurals. */
record Message(Location location, List<Part> parts) {
  private static final int MAX_FORMS = 256;

  sealed interface Part {}

  record Text(String value) implements Part {}

  record Placeholder(String name) implements Part {}

  /** Colours what follows, until a {@link ColorEnd}. */
  record Color(int argb) implements Part {}

  record ColorEnd() implements Part {}

  /** The first branch that holds for the placeholder's number is shown. */
  record Plural(String name, List<Branch> branches) implements Part {}

  record Branch(LongPredicate holds, List<Part> parts) {}

  /** A branch that was taken. */
  record Choice(String name, LongPredicate holds) {}

  /** The string for one choice of plurals, so with none among its parts. */
  record Form(List<Choice> choices, List<Part> parts) {
    /** With {@link Strings#PLACEHOLDER} for each placeholder. */
    String text() {
      StringBuilder text = new StringBuilder();
      for (Part part : parts) {
        if (part instanceof Text words) {
          text.append(words.value);
        } else if (part instanceof Placeholder) {
          text.append(Strings.PLACEHOLDER);
        }
      }
      return text.toString();
    }
  }

  /** Each is shaped whole, since a plural can change how its neighbours join and are ordered. */
  List<Form> forms() {
    return extend(new Form(List.of(), List.of()), parts);
  }

  /** The names of its placeholders, with those that only choose a plural. */
  Set<String> placeholders() {
    Set<String> names = new TreeSet<>();
    allParts()
        .forEach(
            part -> {
              if (part instanceof Placeholder placeholder) {
                names.add(placeholder.name);
              } else if (part instanceof Plural plural) {
                names.add(plural.name);
              }
            });
    return names;
  }

  /** Each part once, with those of every branch. */
  Stream<Part> allParts() {
    return within(parts);
  }

  private static Stream<Part> within(List<Part> parts) {
    return parts.stream()
        .flatMap(
            part ->
                part instanceof Plural plural
                    ? Stream.concat(
                        Stream.of(part),
                        plural.branches.stream().flatMap(branch -> within(branch.parts)))
                    : Stream.of(part));
  }

  private List<Form> extend(Form start, List<Part> rest) {
    List<Form> forms = List.of(new Form(start.choices, new ArrayList<>(start.parts)));
    for (Part part : rest) {
      if (!(part instanceof Plural plural)) {
        forms.forEach(form -> form.parts.add(part));
        continue;
      }
      List<Form> longer = new ArrayList<>();
      for (Form form : forms) {
        for (Branch branch : plural.branches) {
          List<Choice> choices = new ArrayList<>(form.choices);
          choices.add(new Choice(plural.name, branch.holds));
          longer.addAll(extend(new Form(choices, form.parts), branch.parts));
          if (longer.size() > MAX_FORMS) {
            throw new ContentException(
                "too-large",
                location,
                "this string's plurals give more than " + MAX_FORMS + " forms",
                "split it into several strings");
          }
        }
      }
      forms = longer;
    }
    return forms;
  }
}
