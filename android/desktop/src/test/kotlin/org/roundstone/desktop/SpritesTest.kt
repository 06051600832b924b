package org.roundstone.desktop

import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.unit.IntSize
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.runBlocking
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Test
import org.roundstone.ui.stage.Sprites

class SpritesTest {
    private val platform = QuietPlatform()
    private val size = IntSize(32, 32)
    private val sprites = Sprites(MainScope(), platform, budgetBytes = 2L * 32 * 32 * 4)

    private fun load(art: String): ImageBitmap? {
        var picture: ImageBitmap? = null
        runBlocking { sprites.load(art, size) { picture = it }?.join() }
        return picture
    }

    @Test
    fun `another size stands in until the exact one is ready`() {
        val picture = load("icon/star")!!
        assertSame(picture, sprites.nearest("icon/star", IntSize(48, 48)))
    }

    @Test
    fun `the picture that was used longest ago makes room`() {
        val star = load("icon/star")!!
        listOf("icon/home", "icon/star", "icon/lock").forEach(::load)
        assertSame(star, load("icon/star"))
        assertNull(sprites.nearest("icon/home", size))
    }

    @Test
    fun `missing art is logged and left blank`() {
        assertNull(load("icon/unicorn"))
        assertEquals(1, platform.warnings.size)
        assertTrue(platform.warnings[0], "unicorn" in platform.warnings[0])
    }
}
