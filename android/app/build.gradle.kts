// Packs the libraries that scripts/build-android compiles into src/main/jniLibs.

plugins {
    id("com.android.application") version "8.13.0"
}

fun environment(name: String): String? = System.getenv(name)?.ifEmpty { null }

val cargoVersion = rootProject.file("../Cargo.toml").readLines()
    .first { it.startsWith("version = ") }
    .split('"')[1]
val keystore = environment("ANDROID_KEYSTORE")

android {
    namespace = "games.mancala.app"
    compileSdk = 36

    defaultConfig {
        applicationId = environment("MANCALA_APP_ID") ?: "games.mancala.app"
        // The first with AAudio.
        minSdk = 26
        targetSdk = 36
        versionName = cargoVersion
        versionCode = cargoVersion.split('.').fold(0) { code, part -> code * 1000 + part.toInt() }
        // scripts/build-android takes these from MANCALA_SERVER and MANCALA_SITE. No link has the default host.
        manifestPlaceholders["serverHost"] = environment("MANCALA_SERVER_HOST") ?: "mancala.invalid"
        manifestPlaceholders["serverPath"] = environment("MANCALA_SERVER_PATH") ?: "/"
        manifestPlaceholders["siteHost"] = environment("MANCALA_SITE_HOST") ?: "mancala.invalid"
        manifestPlaceholders["sitePath"] = environment("MANCALA_SITE_PATH") ?: "/"
    }

    signingConfigs {
        if (keystore != null) {
            create("upload") {
                storeFile = rootProject.file("..").resolve(keystore)
                storePassword = environment("ANDROID_KEYSTORE_PASSWORD")
                keyAlias = environment("ANDROID_KEY_ALIAS")
                keyPassword = environment("ANDROID_KEY_PASSWORD") ?: storePassword
            }
        }
    }

    buildTypes {
        getByName("release") {
            signingConfig = signingConfigs.getByName(if (keystore != null) "upload" else "debug")
        }
    }

    // Stored uncompressed and aligned to 16 KB, so that Android maps the library from the APK.
    packaging.jniLibs.useLegacyPackaging = false
}
