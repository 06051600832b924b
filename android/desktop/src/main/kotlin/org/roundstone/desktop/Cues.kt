package org.roundstone.desktop

import org.roundstone.core.cueSounds
import java.util.concurrent.Executors
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.LineEvent
import javax.sound.sampled.LineUnavailableException

/** Plays the core's cues through Java Sound. With no sound device, it is silent. */
internal class Cues {
    private val worker = Executors.newSingleThreadExecutor()
    private val sounds = worker.submit<Map<String, ByteArray>> { cueSounds().associate { it.name to it.wav } }

    fun play(cue: String) = worker.execute {
        val sound = AudioSystem.getAudioInputStream(sounds.get().getValue(cue).inputStream())
        try {
            // A clip of its own lets a cue sound over itself, and follows a change of device.
            val clip = AudioSystem.getClip()
            clip.addLineListener { if (it.type == LineEvent.Type.STOP) worker.execute(clip::close) }
            clip.open(sound)
            clip.start()
        } catch (_: LineUnavailableException) {
            // The device is busy.
        } catch (_: IllegalArgumentException) {
            // There is no device.
        }
    }
}
