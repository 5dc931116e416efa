plugins {
    id("com.android.application") version "8.7.3"
}

val checkout = rootDir.resolve("../../..").normalize()
val packs = layout.buildDirectory.dir("packs").get().asFile
val ids = layout.buildDirectory.dir("ids").get().asFile

android {
    namespace = "dev.saggar.sample.studio"
    compileSdk = 35

    defaultConfig {
        minSdk = 24
        targetSdk = 35
        versionCode = 1
        versionName = "1"
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // A stored pack is mapped where it lies in the APK.
    androidResources {
        noCompress += ".pack"
    }

    sourceSets.named("main") {
        java.srcDir(checkout.resolve("samples/game/src/main/java"))
        java.srcDir(ids)
        assets.srcDir(packs)
    }

    buildTypes {
        release {
            // Saggar's jar brings its own keep rules.
            isMinifyEnabled = true
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
        }
    }
}

dependencies {
    implementation("dev.saggar:android-runtime:0.1.0")
    implementation("androidx.games:games-activity:4.0.0")
    implementation("androidx.appcompat:appcompat:1.7.0")
    // Keeps the parts of Kotlin's library that AndroidX brings at one version.
    implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))
    compileOnly("org.jspecify:jspecify:1.0.0")
}

// It declares no inputs, since Saggar knows best what has changed.
val buildPacks by tasks.registering(Exec::class) {
    workingDir = checkout
    commandLine(
        "sh", "saggar", "build", "samples/assets", "-o", packs.path,
        "--ids", "dev.saggar.sample.Assets", "--ids-dir", ids.path,
    )
}

tasks.named("preBuild") {
    dependsOn(buildPacks)
}
