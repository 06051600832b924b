package org.roundstone.ui.stage

import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.TransformOrigin
import androidx.compose.ui.layout.layout
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.IntRect
import org.roundstone.core.Area
import org.roundstone.core.Item
import kotlin.math.roundToInt

/** Where an item's parts go, in whole pixels. */
internal class Frames(source: Item, density: Float) {
    private val own = source.area.toPixels(density)
    private val painted = source.layers.map { it.area.toPixels(density).translate(own.topLeft) }

    /** On the stage. It holds every layer, since a translucent view is clipped to its bounds. */
    val whole = painted.fold(own) { a, b ->
        IntRect(minOf(a.left, b.left), minOf(a.top, b.top), maxOf(a.right, b.right), maxOf(a.bottom, b.bottom))
    }

    /** Within [whole], as are [layers]. */
    val item = own.translate(-whole.topLeft)
    val layers = painted.map { it.translate(-whole.topLeft) }

    val pivot = TransformOrigin(
        (item.left + item.width / 2f) / whole.width.coerceAtLeast(1),
        (item.top + item.height / 2f) / whole.height.coerceAtLeast(1),
    )
}

/** The size does not depend on the position, so a sprite that moves keeps its picture. */
internal fun Area.toPixels(density: Float): IntRect {
    fun pixels(dp: Float) = (dp * density).roundToInt()
    return IntRect(0, 0, pixels(width).coerceAtLeast(0), pixels(height).coerceAtLeast(0))
        .translate(pixels(x), pixels(y))
}

/** Puts the content exactly at [frame], even where that is outside its parent. */
internal fun Modifier.placeAt(frame: IntRect) = layout { content, constraints ->
    val placeable = content.measure(Constraints.fixed(frame.width, frame.height))
    layout(constraints.maxWidth, constraints.maxHeight) { placeable.place(frame.topLeft) }
}
