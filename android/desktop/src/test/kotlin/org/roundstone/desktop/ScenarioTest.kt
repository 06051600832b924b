package org.roundstone.desktop

import kotlinx.coroutines.runBlocking
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.junit.runners.Parameterized
import org.roundstone.core.Core
import org.roundstone.core.Screen
import org.roundstone.ui.Scenario

@RunWith(Parameterized::class)
class ScenarioTest(private val name: String) {
    @get:Rule
    val data = TemporaryFolder()

    @Test
    fun `replays over the bindings to the screens and effects that Rust recorded`() = runBlocking<Unit> {
        var core: Core? = null
        lateinit var screen: Screen
        for (step in Scenario(name).steps.filter { it.verb != "shot" }) {
            if (step.verb == "start") {
                core?.finish()
                core = Core.start(step.config(data.root))
            } else {
                core!!.send(step.event(screen.scene))
            }
            val update = core.next()!!
            update.screen?.let { screen = it }
            assertEquals("$step", step.outcome, "${screen.name} ${Digest(update)}")
        }
        core!!.finish()
    }

    private suspend fun Core.finish() = use {
        shutDown()
        assertEquals(null, next())
    }

    companion object {
        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun names() = Scenario.all().map { it.name }
    }
}
