package org.roundstone.app

import org.roundstone.core.Config
import org.roundstone.core.Speaker
import org.roundstone.core.SpeakerInterface
import org.roundstone.ui.Store
import java.util.concurrent.CopyOnWriteArrayList

/** The real Application, until a test starts a core with a seed and a pace of its own. */
class TestApplication : RoundstoneApplication() {
    private var chosen: Store<AndroidPlatform>? = null

    /** What was asked of the core's speaker, which off Android has no device to open. */
    val speakerCalls = CopyOnWriteArrayList<String>()

    override val store get() = chosen ?: super.store

    fun start(config: Config) {
        chosen = Store(config) { send -> AndroidPlatform(this, send) { Watched(Speaker.prepare()) } }
    }

    private inner class Watched(private val speaker: Speaker) : SpeakerInterface {
        override fun play(cue: String) = speaker.play(cue).also { speakerCalls += "play" }

        override fun pause() = speaker.pause().also { speakerCalls += "pause" }

        override fun resume() = speakerCalls.add("resume").let { speaker.resume() }
    }
}
