package org.roundstone.desktop

import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.platform.Font

/** Android's own typeface, so that text takes the same room here as there. */
internal val Roboto = FontFamily(
    Font("com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf", FontWeight.Normal),
    Font("com/formdev/flatlaf/fonts/roboto/Roboto-Medium.ttf", FontWeight.Medium),
    Font("com/formdev/flatlaf/fonts/roboto/Roboto-Bold.ttf", FontWeight.Bold),
)
