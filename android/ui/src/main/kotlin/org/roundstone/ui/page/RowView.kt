package org.roundstone.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ExperimentalLayoutApi
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.roundstone.core.PageRow
import org.roundstone.ui.Input
import org.roundstone.ui.stage.Sprites

private val Control = Modifier.heightIn(min = ControlHeight)

@Composable
internal fun RowView(row: PageRow, input: Input, sprites: Sprites) = when (row) {
    is PageRow.Note -> if (row.alert) key(row.text) { Alert(row.text) } else Text(row.text)
    is PageRow.Button -> Button({ input.tap(row.id) }, Control.testTag(row.id), row.enabled) { Text(row.label) }
    is PageRow.Toggle -> Toggle(row, input)
    is PageRow.Choice -> Choice(row, input)
    is PageRow.Field -> Field(row, input)
    is PageRow.Link -> Link(row, input, sprites)
    is PageRow.Table -> Table(row)
    is PageRow.Figure -> Figure(row, sprites)
    is PageRow.Progress -> Progress(row)
}

@Composable
private fun Alert(text: String) {
    val requester = remember { BringIntoViewRequester() }
    LaunchedEffect(requester) {
        // It has no place to scroll to until it has been laid out.
        withFrameNanos { }
        requester.bringIntoView()
    }
    Text(
        text,
        Modifier
            .fillMaxWidth()
            .bringIntoViewRequester(requester)
            .background(MaterialTheme.colorScheme.errorContainer, MaterialTheme.shapes.medium)
            .padding(12.dp)
            // A pane is announced when it appears, and a live region only when it changes.
            .semantics { paneTitle = text },
        MaterialTheme.colorScheme.onErrorContainer,
    )
}

@Composable
private fun Toggle(row: PageRow.Toggle, input: Input) {
    val toggle = Control.testTag(row.id).toggleable(row.on, role = Role.Switch) { input.tap(row.id) }
    Row(toggle, Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        Text(row.label, Modifier.weight(1f))
        Switch(row.on, onCheckedChange = null)
    }
}

@OptIn(ExperimentalLayoutApi::class)
@Composable
private fun Choice(row: PageRow.Choice, input: Input) {
    Column {
        Text(row.label)
        FlowRow(Modifier.selectableGroup(), Arrangement.spacedBy(12.dp)) {
            for (option in row.options) {
                val picked = option.value == row.picked
                val radio = Control
                    .testTag("${row.id}=${option.value}")
                    .selectable(picked, role = Role.RadioButton) { input.edit(row.id, option.value) }
                    .padding(end = 12.dp)
                Row(radio, Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
                    RadioButton(picked, onClick = null)
                    Text(option.label)
                }
            }
        }
    }
}
