package dev.saggar.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes a command to picocli. Its annotations would cost every run a tenth of a second. */
final class Syntax {
  private final CommandSpec spec;

  Syntax(CommandSpec spec) {
    this.spec = spec;
  }

  Syntax purpose(String description) {
    spec.usageMessage().description(description);
    return this;
  }

  Syntax required(String label, String description) {
    return positional(label, "1", description);
  }

  Syntax optional(String label, String description) {
    return positional(label, "0..1", description);
  }

  /** Any number of further words. */
  Syntax rest(String label, String description) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .index(spec.positionalParameters().size() + "..*")
            .arity("0..*")
            .type(String[].class)
            .paramLabel(label)
            .description(description)
            .build());
    return this;
  }

  Syntax pack() {
    return required("PACK", "A pack file, or the folder that holds main.pack.");
  }

  Syntax packs() {
    return required("PACK", "A pack file, or a folder for all its packs.");
  }

  Syntax flag(String name, String description) {
    spec.addOption(OptionSpec.builder(name).type(boolean.class).description(description).build());
    return this;
  }

  Syntax option(String name, String label, String description) {
    spec.addOption(
        OptionSpec.builder(name)
            .type(String.class)
            .paramLabel(label)
            .description(description)
            .build());
    return this;
  }

  Syntax edition() {
    return option(
        Arguments.EDITION,
        "N",
        "1 (default for packs), or 2 to compile every kind of file that Saggar reads.");
  }

  Syntax plugins() {
    return repeated(
        Arguments.PLUGIN,
        "JAR",
        "Load a plug-in, or a library that one needs. Give it once for each jar.");
  }

  /** An option that may be given several times. */
  Syntax repeated(String name, String label, String description) {
    spec.addOption(
        OptionSpec.builder(name)
            .type(String[].class)
            .paramLabel(label)
            .description(description)
            .build());
    return this;
  }

  Syntax output(String label, boolean required, String description) {
    spec.addOption(
        OptionSpec.builder("-o", Arguments.OUTPUT)
            .type(String.class)
            .paramLabel(label)
            .required(required)
            .description(description)
            .build());
    return this;
  }

  Syntax variant() {
    return option(
        Arguments.VARIANT, "N", "Which of the pack's variants to use, as inspect numbers them.");
  }

  Syntax json() {
    return flag(Arguments.JSON, "Print one JSON document, and nothing else, on standard output.");
  }

  private Syntax positional(String label, String arity, String description) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .index(String.valueOf(spec.positionalParameters().size()))
            .arity(arity)
            .required(arity.equals("1"))
            .type(String.class)
            .paramLabel(label)
            .description(description)
            .build());
    return this;
  }
}
