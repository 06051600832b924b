package org.roundstone.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.unit.dp
import org.roundstone.core.Body
import org.roundstone.core.Event
import org.roundstone.core.Screen
import org.roundstone.ui.page.PageView
import org.roundstone.ui.stage.StageView

/** The whole app. It fills the window, and keeps the core told of the safe area's size. */
@Composable
fun Roundstone(store: Store<Platform>, modifier: Modifier = Modifier, font: FontFamily = FontFamily.Default) {
    val screen = store.screen
    val density = LocalDensity.current.density
    Theme(font) {
        Box(
            modifier
                .fillMaxSize()
                .background(screen.backdrop)
                // The keyboard is left out: only Pages have one, and they make room for it themselves.
                .windowInsetsPadding(WindowInsets.systemBars.union(WindowInsets.displayCutout))
                .onSizeChanged { store.send(Event.Resize(it.width / density, it.height / density)) },
        ) {
            if (screen != null) ScreenView(screen, store)
            store.failure?.let { reason ->
                Text(reason, Modifier.align(Alignment.Center).padding(32.dp), MaterialTheme.colorScheme.onBackground)
            }
        }
    }
}

@Composable
private fun ScreenView(screen: Screen, store: Store<Platform>) {
    val scene = rememberUpdatedState(screen.scene)
    val input = remember(store) { Input(scene, store::send) }
    when (val body = screen.body) {
        is Body.Play -> StageView(body.stage, input, store.sprites)
        is Body.Form -> key(screen.name) { PageView(body.page, input, store.sprites) }
    }
}

/** The colour that fills the window. */
val Screen?.backdrop get() = (this?.body as? Body.Play)?.stage?.backdrop?.toColor() ?: Parchment

internal fun UInt.toColor() = Color(toInt())
