//! The Android SDK: the user's own, or a stub that is enough to compile and check the app.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::kotlin::Gradle;
use crate::tools;

const PLATFORM: &str = "platforms/android-36";
const BUILD_TOOLS: &str = "build-tools/35.0.0";

const FRAMEWORK: &str = "org.robolectric:android-all:16-robolectric-13921718";
const ASM: &str = "org.ow2.asm:asm:9.9";
const STUB_JARS: &str = "xtask/src/android/StubJars.java";

/// The SDK that the environment names, or else Android Studio's, if it has the parts that the build uses.
pub(super) fn installed(sh: &Shell) -> Option<PathBuf> {
    let places = [
        ("ANDROID_HOME", ""),
        ("ANDROID_SDK_ROOT", ""),
        ("HOME", "Android/Sdk"),
        ("HOME", "Library/Android/sdk"),
        ("LOCALAPPDATA", "Android/Sdk"),
    ];
    places
        .into_iter()
        .filter_map(|(variable, below)| Some(Path::new(&sh.var_os(variable)?).join(below)))
        .find(|sdk| sdk.join(PLATFORM).is_dir() && sdk.join(BUILD_TOOLS).is_dir())
}

/// Puts an SDK together from Debian's build tools and Robolectric's copy of the framework.
pub(super) fn stub(sh: &Shell, gradle: &Gradle) -> Result<PathBuf> {
    tools::apt(sh, &["android-sdk-build-tools", "android-sdk-platform-tools", "dexdump"])?;
    let recipe = format!("{FRAMEWORK} {ASM}\n{}", sh.read_file(STUB_JARS)?);
    tools::once(sh, "android-sdk", &recipe, |sdk| {
        let (platform, build_tools) = (sdk.join(PLATFORM), sdk.join(BUILD_TOOLS));
        link_tools(sh, "build-tools/debian", &build_tools)?;
        link_tools(sh, "platform-tools", &sdk.join("platform-tools"))?;
        sh.write_file(platform.join("source.properties"), "Pkg.Revision=1\nAndroidVersion.ApiLevel=36\n")?;
        sh.write_file(platform.join("build.prop"), "ro.build.version.sdk=36\nro.build.version.codename=REL\n")?;

        let downloads = sh.create_temp_dir()?;
        let framework = download(sh, FRAMEWORK, &downloads.path().join("framework"))?;
        let asm = download(sh, ASM, &downloads.path().join("asm"))?;
        let java = gradle.java();
        Ok(cmd!(sh, "{java} -cp {asm} {STUB_JARS} {framework} {platform} {build_tools}").run()?)
    })
}

/// Gives Debian's tools the version that the Android plugin asks for.
fn link_tools(sh: &Shell, debian: &str, folder: &Path) -> Result<()> {
    sh.write_file(folder.join("source.properties"), "Pkg.Revision=35.0.0\n")?;
    let mut files = sh.read_dir(Path::new("/usr/lib/android-sdk").join(debian))?;
    files.retain(|file| !file.ends_with("package.xml") && !file.ends_with("source.properties"));
    Ok(cmd!(sh, "ln -s {files...} {folder}").quiet().run()?)
}

fn download(sh: &Shell, artifact: &str, folder: &Path) -> Result<PathBuf> {
    if tools::on_path("mvn").is_none() {
        tools::apt(sh, &["maven"])?;
    }
    cmd!(sh, "mvn --quiet --batch-mode dependency:copy -Dartifact={artifact} -DoutputDirectory={folder}").run()?;
    Ok(sh.read_dir(folder)?.remove(0))
}
