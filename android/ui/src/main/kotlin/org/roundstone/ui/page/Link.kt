package org.roundstone.ui.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.dp
import org.roundstone.core.PageRow
import org.roundstone.ui.Input
import org.roundstone.ui.stage.Sprites
import org.roundstone.ui.stage.sprite

private val ArtSize = 40.dp

@Composable
internal fun Link(row: PageRow.Link, input: Input, sprites: Sprites) {
    val entry = Modifier.heightIn(min = 56.dp).testTag(row.id).clickable(role = Role.Button) { input.tap(row.id) }
    val quiet = MaterialTheme.colorScheme.onSurfaceVariant
    Row(entry, Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        if (row.art.isNotEmpty()) {
            val side = with(LocalDensity.current) { ArtSize.roundToPx() }
            Spacer(Modifier.size(ArtSize).sprite(row.art, IntSize(side, side), sprites))
        }
        Column(Modifier.weight(1f)) {
            Text(row.label)
            if (row.detail.isNotEmpty()) Text(row.detail, color = quiet, style = MaterialTheme.typography.bodyMedium)
        }
        Canvas(Modifier.size(7.dp, 14.dp)) {
            val tip = Offset(size.width, center.y)
            for (y in listOf(0f, size.height)) drawLine(quiet, Offset(0f, y), tip, 2.dp.toPx(), StrokeCap.Round)
        }
    }
}
