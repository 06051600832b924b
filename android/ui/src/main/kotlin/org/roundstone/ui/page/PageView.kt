package org.roundstone.ui.page

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.FilledTonalButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.roundstone.core.Page
import org.roundstone.core.PageRow
import org.roundstone.core.PageSection
import org.roundstone.ui.Input
import org.roundstone.ui.stage.Sprites

internal val ControlHeight = 48.dp

/** About 75 letters of body text. */
private val Readable = Modifier.widthIn(max = 680.dp).fillMaxWidth().padding(horizontal = 16.dp)

private val PageRow.field get() = (this as? PageRow.Field)?.id

@Composable
internal fun PageView(page: Page, input: Input, sprites: Sprites) {
    val scroll = key(page.title) { rememberScrollState() }
    Surface(Modifier.fillMaxSize().semantics { paneTitle = page.title }, color = MaterialTheme.colorScheme.background) {
        Column(Modifier.imePadding(), horizontalAlignment = Alignment.CenterHorizontally) {
            TitleBar(page, input)
            Column(
                Modifier.fillMaxWidth().verticalScroll(scroll).padding(top = 4.dp, bottom = 24.dp),
                Arrangement.spacedBy(20.dp),
                Alignment.CenterHorizontally,
            ) {
                // The keys let a field keep its text and focus when a section or a note appears above it.
                for (section in page.sections) {
                    key(section.rows.firstNotNullOfOrNull { it.field }) {
                        Section(section, input, sprites)
                    }
                }
            }
        }
    }
}

@Composable
private fun TitleBar(page: Page, input: Input) {
    Row(Readable.padding(vertical = 12.dp), Arrangement.spacedBy(20.dp), Alignment.CenterVertically) {
        FilledTonalButton({ input.tap("back") }, Modifier.heightIn(min = ControlHeight).testTag("back")) {
            Text(page.back)
        }
        Text(page.title, Modifier.semantics { heading() }, style = MaterialTheme.typography.titleLarge)
    }
}

@Composable
private fun Section(section: PageSection, input: Input, sprites: Sprites) {
    Column(Readable, Arrangement.spacedBy(8.dp)) {
        if (section.heading.isNotEmpty()) {
            val heading = Modifier.padding(horizontal = 16.dp).semantics { heading() }
            Text(section.heading, heading, style = MaterialTheme.typography.titleMedium)
        }
        val border = BorderStroke(1.dp, MaterialTheme.colorScheme.outlineVariant)
        Surface(Modifier.fillMaxWidth(), MaterialTheme.shapes.large, border = border) {
            Column(Modifier.padding(16.dp), Arrangement.spacedBy(12.dp)) {
                for (row in section.rows) key(row.field) { RowView(row, input, sprites) }
            }
        }
    }
}
