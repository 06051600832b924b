package org.roundstone.app

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.media.AudioManager
import android.util.Log
import org.roundstone.core.CoreException
import org.roundstone.core.SpeakerInterface
import java.util.concurrent.Executors

/** Plays cues through the core's Oboe output. Its calls wait for the device, so they take turns on a thread. */
internal class Cues(private val context: Context, prepare: () -> SpeakerInterface) {
    private val worker = Executors.newSingleThreadExecutor()
    private val speaker by lazy(prepare)
    private var lastComplaint: String? = null

    /** Android 9 does not always tell Oboe that headphones have come or gone. */
    private val headphones = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) {
            if (isInitialStickyBroadcast) return
            withSpeaker {
                pause()
                resume()
            }
        }
    }

    fun start() {
        context.registerReceiver(headphones, IntentFilter(AudioManager.ACTION_HEADSET_PLUG))
        withSpeaker { resume() }
    }

    fun stop() {
        context.unregisterReceiver(headphones)
        withSpeaker { pause() }
    }

    fun play(cue: String) {
        // This does nothing unless the device refused earlier.
        withSpeaker { resume() }
        withSpeaker { play(cue) }
    }

    private fun withSpeaker(action: SpeakerInterface.() -> Unit) = worker.execute {
        try {
            speaker.action()
        } catch (error: CoreException.Sound) {
            if (error.reason != lastComplaint) Log.w(LOG_TAG, error.reason)
            lastComplaint = error.reason
        }
    }
}
