// Kiln Run on the real GameActivity, for Android Studio. CI does not build this project, and it has
// never been through Gradle. Before opening it, run this at the checkout's root:
//
//   mvn -Pandroid -pl android-runtime -am -DskipTests install

pluginManagement {
    repositories {
        google()
        mavenCentral()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.saggar") } }
        google()
        mavenCentral()
    }
}

rootProject.name = "kiln-run"
include(":app")
