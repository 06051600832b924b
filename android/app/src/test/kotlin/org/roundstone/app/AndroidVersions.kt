package org.roundstone.app

import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode

/** Robolectric's native graphics abort on Android 8, so this run draws nothing. */
@Config(sdk = [26])
@GraphicsMode(GraphicsMode.Mode.LEGACY)
class OldestAndroidTest : EffectsTest()

@Config(sdk = [36])
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class TargetAndroidTest : EffectsTest() {
    override fun shot(name: String) = tablet.photograph(name)
}
