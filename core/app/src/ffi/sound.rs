use std::sync::Arc;

use roundstone_sound::Cue;

use crate::CoreError;

/// A cue as a mono, 16-bit, 48 kHz WAV file.
#[derive(uniffi::Record)]
struct CueSound {
    name: String,
    wav: Vec<u8>,
}

/// Synthesises every cue, for a shell that plays them itself. Call it once, off the UI thread.
#[uniffi::export]
#[expect(clippy::unnecessary_wraps, reason = "every export returns a Result")]
fn cue_sounds() -> Result<Vec<CueSound>, CoreError> {
    Ok(Cue::ALL.iter().map(|cue| CueSound { name: cue.name().into(), wav: cue.wav() }).collect())
}

/// The core's own mixer and output, which is Oboe on Android and missing elsewhere. It starts paused.
#[derive(uniffi::Object)]
struct Speaker(roundstone_sound::Speaker);

#[uniffi::export]
#[expect(clippy::unnecessary_wraps, reason = "every export returns a Result")]
impl Speaker {
    /// Synthesises every cue, so call it off the UI thread.
    #[uniffi::constructor]
    fn prepare() -> Result<Arc<Self>, CoreError> {
        Ok(Arc::new(Self(roundstone_sound::Speaker::new())))
    }

    fn play(&self, cue: &str) -> Result<(), CoreError> {
        let cue = Cue::from_name(cue).ok_or_else(|| CoreError::Sound { cause: format!("There is no cue {cue}.") })?;
        self.0.play(cue);
        Ok(())
    }

    fn pause(&self) -> Result<(), CoreError> {
        self.0.pause();
        Ok(())
    }

    fn resume(&self) -> Result<(), CoreError> {
        self.0.resume().map_err(|error| CoreError::Sound { cause: error.to_string() })
    }
}
