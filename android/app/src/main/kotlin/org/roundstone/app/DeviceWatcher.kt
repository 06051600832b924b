package org.roundstone.app

import android.content.Context
import android.provider.Settings
import android.view.accessibility.AccessibilityManager
import org.roundstone.core.Device

/** Reports the voice, TalkBack and "Remove animations". The last is changed in Settings, so it is read on return. */
internal class DeviceWatcher(private val context: Context, private val onChange: (Device) -> Unit) {
    private val accessibility = context.getSystemService(AccessibilityManager::class.java)
    private val talkBack = AccessibilityManager.TouchExplorationStateChangeListener { report() }
    private var voice = false

    fun start() {
        accessibility.addTouchExplorationStateChangeListener(talkBack)
        report()
    }

    fun stop() {
        accessibility.removeTouchExplorationStateChangeListener(talkBack)
    }

    fun setVoice(ready: Boolean) {
        voice = ready
        report()
    }

    private fun report() {
        val speed = Settings.Global.getFloat(context.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f)
        onChange(Device(voice, reducedMotion = speed == 0f, screenReader = accessibility.isTouchExplorationEnabled))
    }
}
