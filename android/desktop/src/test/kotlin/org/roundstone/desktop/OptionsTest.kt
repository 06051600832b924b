package org.roundstone.desktop

import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test
import java.awt.Dimension
import java.io.File

class OptionsTest {
    @Test
    fun `every option is read`() = assertEquals(
        Options(File("saves"), 7u, Dimension(800, 360)),
        Options.parse("--size 800x360 --data saves --seed 7".split(" ")),
    )

    @Test
    fun `a bad option is refused by name`() {
        for (line in listOf("--seed -1", "--size 800", "--size 9x9", "--size 800xx600", "--data", "--fast")) {
            val words = line.split(" ")
            val refusal = assertThrows(IllegalArgumentException::class.java) { Options.parse(words) }
            assertTrue(refusal.message, words.last() in refusal.message!!)
        }
    }

    @Test
    fun `the data folder is where the command keeps it`() {
        fun folder(system: HostSystem, vararg more: Pair<String, String>) =
            dataFolder(system, mapOf("HOME" to "/home/a", *more)).invariantSeparatorsPath
        assertEquals("/home/a/.local/share/roundstone", folder(HostSystem.UNIX, "XDG_DATA_HOME" to "relative"))
        assertEquals("/data/roundstone", folder(HostSystem.UNIX, "XDG_DATA_HOME" to "/data"))
        assertEquals("/home/a/Library/Application Support/roundstone", folder(HostSystem.MAC))
        assertEquals("/roaming/roundstone", folder(HostSystem.WINDOWS, "APPDATA" to "/roaming"))
    }
}
