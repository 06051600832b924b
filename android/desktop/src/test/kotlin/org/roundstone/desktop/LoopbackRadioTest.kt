package org.roundstone.desktop

import kotlinx.coroutines.runBlocking
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.roundstone.core.Event
import org.roundstone.core.RadioOperation
import org.roundstone.ui.Platform
import org.roundstone.ui.Scenario
import org.roundstone.ui.Store
import org.roundstone.ui.await
import java.io.File
import java.net.InetAddress
import java.net.ServerSocket

class LoopbackRadioTest {
    @get:Rule
    val data = TemporaryFolder()

    @Test
    fun `the window pairs with the simulated stone, hears a touch, and notices when it is gone`() {
        val port = ServerSocket(0, 1, InetAddress.getLoopbackAddress()).use { it.localPort }
        val command = File(System.getProperty("jna.library.path"), "roundstone").path
        val stone = ProcessBuilder(command, "stone", "--port", "$port", "--data", data.newFolder().path)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
        fun order(word: String) = stone.outputStream.apply { write("$word\n".toByteArray()) }.flush()
        val steps = Scenario("tour-stone").steps
        val store = Store(steps.first().config(data.newFolder())) { send ->
            val radio = LoopbackRadio(port) { send(Event.Radio(it)) }
            object : Platform by QuietPlatform() {
                override fun radio(id: UInt, operation: RadioOperation) = radio.perform(id, operation)
            }
        }
        try {
            order("pair")
            for (step in steps.drop(1).takeWhile { it.verb != "radio" }.filter { it.verb != "shot" }) {
                await("the core") { store.caughtUp }
                store.send(step.event(store.screen!!.scene))
            }
            await("the link") { store.screen?.name == "stone-linked" && store.caughtUp }
            store.send(Event.Tap(store.screen!!.scene, "test"))
            await("the stone test") { store.screen?.name == "stone-test" }
            // A touch counts only once the stone has been given this page's prompt.
            val touch = { order("explore").also { Thread.sleep(100) } }
            await("a touch", touch) { "Works" in store.screen.toString() }
            order("quit")
            await("the link to drop") { "not connected" in store.screen.toString() }
        } finally {
            stone.destroy()
            runBlocking { store.stop().join() }
        }
    }
}
