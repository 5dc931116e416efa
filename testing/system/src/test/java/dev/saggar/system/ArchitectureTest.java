package dev.saggar.system;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.saggar");

  @Test
  void modulesDependOnlyAlongTheirArrows() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("loader")
        .definedBy("dev.saggar.pack..")
        .layer("engine")
        .definedBy("dev.saggar.engine..")
        .layer("desktop")
        .definedBy("dev.saggar.desktop..")
        // It is here only under the Maven profile "android".
        .optionalLayer("android")
        .definedBy("dev.saggar.android..")
        .layer("api")
        .definedBy("dev.saggar.pipeline..")
        .layer("codecs")
        .definedBy("dev.saggar.codecs..")
        .layer("audio")
        .definedBy("dev.saggar.audio..")
        .layer("importers")
        .definedBy("dev.saggar.importers..")
        .layer("exporters")
        .definedBy("dev.saggar.exporters..")
        .layer("presenters")
        .definedBy("dev.saggar.presenters..")
        .layer("core")
        .definedBy("dev.saggar.build..")
        .layer("cli")
        .definedBy("dev.saggar.cli..")
        .whereLayer("loader")
        .mayNotAccessAnyLayer()
        .whereLayer("engine")
        .mayOnlyAccessLayers("loader")
        .whereLayer("audio")
        .mayNotAccessAnyLayer()
        .whereLayer("desktop")
        .mayOnlyAccessLayers("audio", "engine", "loader")
        .whereLayer("android")
        .mayOnlyAccessLayers("engine", "loader")
        .whereLayer("codecs")
        .mayNotAccessAnyLayer()
        .whereLayer("api")
        .mayOnlyAccessLayers("engine", "loader")
        .whereLayer("importers")
        .mayOnlyAccessLayers("audio", "api", "codecs", "loader")
        .whereLayer("exporters")
        .mayOnlyAccessLayers("api", "loader")
        .whereLayer("presenters")
        .mayOnlyAccessLayers("audio", "api", "engine", "loader")
        .whereLayer("core")
        .mayOnlyAccessLayers("api", "codecs", "engine", "loader")
        .whereLayer("cli")
        .mayOnlyAccessLayers("core", "api", "codecs", "desktop", "engine", "loader")
        .check(CLASSES);
  }

  @Test
  void noPackagesImportEachOtherInACycle() {
    slices()
        .matching("dev.saggar.(**)")
        .should()
        .beFreeOfCycles()
        // The released API has these two, while AssetType names the layout's classes.
        .ignoreDependency(
            resideInAPackage("dev.saggar.pack.layout"),
            belongToAnyOf(Pack.class, PackException.class))
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"importers", "exporters"})
  void builtInStagesUseOnlyWhatPlugInsCan(String module) {
    noClasses()
        .that()
        .resideInAPackage("dev.saggar." + module + "..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.saggar\\.(?!" + module + "\\.).*\\.internal\\..*")
        .check(CLASSES);
  }

  @Test
  void runTimeModulesNeedNoLibrary() {
    classes()
        .that()
        .resideInAnyPackage("dev.saggar.pack..", "dev.saggar.engine..")
        .and()
        .doNotHaveSimpleName("ZstdSection")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", "dev.saggar..", "org.jspecify..")
        .check(CLASSES);
  }

  @Test
  void onlyOneActivityNeedsGameActivity() {
    noClasses()
        .that()
        .doNotHaveSimpleName("SaggarGameActivity")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.google.androidgamesdk..", "androidx..")
        .check(CLASSES);
  }

  @Test
  void theSampleGameUsesOnlyThePublicEngine() {
    classes()
        .that()
        .resideInAPackage("dev.saggar.sample")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..",
            "org.jspecify..",
            "dev.saggar.sample",
            "dev.saggar.engine..",
            "dev.saggar.pack")
        .check(CLASSES);
  }

  @Test
  void allXmlGoesThroughTheOneParserThatLoadsNothing() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.saggar.importers.internal.xml")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(javax\\.xml|org\\.xml|com\\.ctc)\\..*|com\\.dd\\.plist\\.(XML)?PropertyListParser")
        .check(CLASSES);
  }

  @Test
  void importersReadOnlyThroughTheirContext() {
    noClasses()
        .that()
        .resideInAPackage("dev.saggar.importers..")
        .should()
        .dependOnClassesThat()
        // URLDecoder only turns one string into another.
        .haveNameMatching(
            "java\\.(nio\\.file\\..*|io\\.(File|RandomAccessFile).*|net\\.(URL(?!Decoder)|Socket).*)")
        .check(CLASSES);
  }
}
