package org.roundstone.ui.stage

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.mutableStateListOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerId
import androidx.compose.ui.input.pointer.changedToDown
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.unit.dp

private val PenWidth = 4.dp

/** Points are fractions of the pad's size, so turning the tablet loses none of a child's working. */
private typealias Line = MutableList<Offset>

@Composable
internal fun DrawingPad(ink: Color, modifier: Modifier = Modifier) {
    val lines = remember { mutableStateListOf<Line>() }
    Canvas(modifier.clipToBounds().pointerInput(lines) { awaitPointerEventScope { trace(lines) } }) {
        for (line in lines) draw(line, ink)
    }
}

/** Each finger has its own line, so a resting hand does not stop the one that writes. */
private suspend fun AwaitPointerEventScope.trace(lines: MutableList<Line>) {
    val open = mutableMapOf<PointerId, Line>()
    while (true) {
        for (change in awaitPointerEvent().changes) {
            if (change.changedToDown()) open[change.id] = mutableStateListOf<Offset>().also(lines::add)
            val line = open[change.id] ?: continue
            val point = Offset(change.position.x / size.width, change.position.y / size.height)
            if (point != line.lastOrNull()) line += point
            if (!change.pressed) open -= change.id
            change.consume()
        }
    }
}

private fun DrawScope.draw(line: Line, ink: Color) {
    val points = line.map { Offset(it.x * size.width, it.y * size.height) }
    drawCircle(ink, PenWidth.toPx() / 2, points.first())
    val path = Path().apply {
        moveTo(points.first().x, points.first().y)
        points.zipWithNext { from, to -> quadraticTo(from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2) }
        lineTo(points.last().x, points.last().y)
    }
    drawPath(path, ink, style = Stroke(PenWidth.toPx(), cap = StrokeCap.Round, join = StrokeJoin.Round))
}
