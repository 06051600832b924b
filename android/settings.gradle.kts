pluginManagement {
    repositories {
        mavenCentral()
        google()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        google()
    }
}

rootProject.name = "roundstone"

include(":app")

// Both modules compile the sources in ui/, and Android Studio can give a folder to only one of them.
if (!providers.gradleProperty("android.injected.invoked.from.ide").isPresent) {
    include(":desktop")
}
