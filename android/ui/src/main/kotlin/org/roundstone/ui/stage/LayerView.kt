package org.roundstone.ui.stage

import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.inset
import androidx.compose.ui.text.drawText
import androidx.compose.ui.unit.IntRect
import androidx.compose.ui.unit.IntSize
import org.roundstone.core.Layer
import org.roundstone.core.Paint
import org.roundstone.ui.toColor

@Composable
internal fun LayerView(layer: Layer, frame: IntRect, sprites: Sprites, typesetter: Typesetter) {
    if (frame.isEmpty) return
    val painted = when (val paint = layer.paint) {
        is Paint.Sprite -> Modifier.sprite(paint.art, frame.size, sprites)
        is Paint.Panel -> Modifier.drawBehind { drawPanel(paint) }
        is Paint.Words -> Modifier.words(paint, frame.size, typesetter)
    }
    Spacer(Modifier.placeAt(frame).then(painted))
}

/** Until the exact picture is ready, another size of it stands in, or else what the layer showed before. */
@Composable
internal fun Modifier.sprite(art: String, size: IntSize, sprites: Sprites): Modifier {
    val shown = remember { mutableStateOf(sprites.nearest(art, size)) }
    DisposableEffect(art, size) {
        sprites.nearest(art, size)?.let { shown.value = it }
        val loading = sprites.load(art, size) { shown.value = it }
        onDispose { loading?.cancel() }
    }
    return drawBehind { shown.value?.let { drawImage(it, dstSize = size) } }
}

@Composable
private fun Modifier.words(words: Paint.Words, size: IntSize, typesetter: Typesetter): Modifier {
    val text = remember(words, size, typesetter) { typesetter.set(words, size).layout }
    return drawBehind { drawText(text, words.colour.toColor(), Offset(0f, (size.height - text.size.height) / 2f)) }
}

private fun DrawScope.drawPanel(panel: Paint.Panel) {
    val half = size.minDimension / 2
    val radius = minOf(panel.radius * density, half)
    val outline = minOf(panel.outlineWidth * density, half)
    val outlined = outline > 0 && panel.outline.toColor().alpha > 0
    // Under a solid outline the fill stops short of the edge, where it would show as a pale fringe.
    val margin = if (outlined && panel.outline.toColor().alpha == 1f) outline / 2 else 0f
    fun corners(margin: Float) = CornerRadius((radius - margin).coerceAtLeast(0f))
    inset(margin) { drawRoundRect(panel.fill.toColor(), cornerRadius = corners(margin)) }
    if (outlined) {
        inset(outline / 2) {
            drawRoundRect(panel.outline.toColor(), cornerRadius = corners(outline / 2), style = Stroke(outline))
        }
    }
}
