package org.roundstone.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import org.roundstone.core.PageRow
import org.roundstone.ui.stage.LayerView
import org.roundstone.ui.stage.Sprites
import org.roundstone.ui.stage.rememberTypesetter
import org.roundstone.ui.stage.toPixels

@Composable
internal fun Table(table: PageRow.Table) {
    Column {
        TableRow(table.columns, FontWeight.Bold)
        for (cells in table.rows) {
            HorizontalDivider()
            TableRow(cells, FontWeight.Normal)
        }
    }
}

@Composable
private fun TableRow(cells: List<String>, weight: FontWeight) {
    Row(Modifier.semantics(mergeDescendants = true) {}.padding(vertical = 8.dp), Arrangement.spacedBy(8.dp)) {
        cells.forEachIndexed { column, cell ->
            val share = Modifier.weight(if (column == 0) 2f else 1f)
            Text(cell, share, fontWeight = weight, style = MaterialTheme.typography.bodyMedium)
        }
    }
}

/** Where the row is narrow, a dp is made smaller, so that words and sprites are drawn sharp at their final size. */
@Composable
internal fun Figure(figure: PageRow.Figure, sprites: Sprites) {
    val described = Modifier.fillMaxWidth().semantics {
        contentDescription = figure.label
        role = Role.Image
    }
    BoxWithConstraints(described, Alignment.Center) {
        val density = minOf(LocalDensity.current.density, constraints.maxWidth / figure.width)
        CompositionLocalProvider(LocalDensity provides Density(density)) {
            val typesetter = rememberTypesetter()
            Box(Modifier.size(figure.width.dp, figure.height.dp)) {
                for (layer in figure.layers) LayerView(layer, layer.area.toPixels(density), sprites, typesetter)
            }
        }
    }
}

@Composable
internal fun Progress(row: PageRow.Progress) {
    Column(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(8.dp)) {
        Text(row.label)
        val track = MaterialTheme.colorScheme.outlineVariant
        LinearProgressIndicator({ row.percent.toInt() / 100f }, Modifier.fillMaxWidth(), trackColor = track)
    }
}
