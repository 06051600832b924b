package org.roundstone.desktop

import org.roundstone.core.RadioFault
import org.roundstone.core.RadioOperation
import org.roundstone.core.RadioReport
import java.io.IOException
import java.net.Socket
import kotlin.concurrent.thread

internal const val STONE_PORT = 47021
private const val LOOPBACK = "127.0.0.1"
private const val LOOK_AGAIN_MILLIS = 500L

/** Stands in for Bluetooth: it talks to `roundstone stone` on this machine, in the lines of docs/stone-protocol.md. */
internal class LoopbackRadio(private val port: Int, private val report: (RadioReport) -> Unit) {
    private var attempt: Attempt? = null

    fun perform(id: UInt, operation: RadioOperation) {
        when (operation) {
            is RadioOperation.Prepare, is RadioOperation.Subscribe -> report(RadioReport.Done(id))
            is RadioOperation.Find -> begin { find(id) }
            is RadioOperation.Connect -> begin { listen(id) }
            is RadioOperation.Secure -> attempt?.secure(id, operation.pair)
            is RadioOperation.Write -> attempt?.write(id, operation.bytes)
            is RadioOperation.Close -> attempt?.close()
            is RadioOperation.Forget -> Unit
        }
    }

    private fun begin(work: Attempt.() -> Unit) {
        attempt?.close()
        attempt = Attempt().also { thread(isDaemon = true) { it.work() } }
    }

    /** One search or one connection. Once closed, it reports nothing. */
    private inner class Attempt {
        @Volatile private var closed = false

        @Volatile private var socket: Socket? = null

        /** The operation that waits for `ok`, and what a refusal means for it. */
        @Volatile private var securing: Pair<UInt, RadioFault>? = null

        fun find(id: UInt) {
            while (!closed) {
                val greeting = runCatching {
                    open().use { it.getInputStream().bufferedReader().readLine() }
                }.getOrNull()
                val name = greeting?.substringAfter("stone open ", missingDelimiterValue = "").orEmpty()
                if (name.isNotEmpty()) return tell(RadioReport.Found(id, port.toString(), name))
                Thread.sleep(LOOK_AGAIN_MILLIS)
            }
        }

        fun listen(id: UInt) {
            runCatching { open().use { it.getInputStream().bufferedReader().forEachLine { line -> hear(line, id) } } }
            tell(RadioReport.Dropped(RadioFault.OTHER))
        }

        fun secure(id: UInt, pair: Boolean) {
            securing = id to if (pair) RadioFault.NOT_BONDED else RadioFault.KEY_REJECTED
            say(if (pair) "pair" else "resume")
        }

        fun write(id: UInt, bytes: ByteArray) {
            // The stone may answer at once, and its answer must not overtake this.
            tell(RadioReport.Done(id))
            say("frame ${bytes.toHexString()}")
        }

        fun close() {
            closed = true
            socket?.close()
        }

        private fun open() = Socket(LOOPBACK, port).also {
            socket = it
            if (closed) it.close()
        }

        private fun hear(line: String, connecting: UInt) {
            when (line.substringBefore(" ")) {
                "stone" -> tell(RadioReport.Done(connecting))
                "frame" -> tell(RadioReport.Received(line.substringAfter(" ").hexToByteArray()))
                "ok" -> securing?.let { (id, _) -> tell(RadioReport.Done(id)) }
                "refused" -> securing?.let { (id, fault) -> tell(RadioReport.Failed(id, fault)) }
            }
        }

        private fun say(line: String) {
            try {
                socket?.getOutputStream()?.write("$line\n".toByteArray())
            } catch (_: IOException) {
                // Closing ends the listening, which reports the dropped link.
                socket?.close()
            }
        }

        private fun tell(news: RadioReport) {
            if (!closed) report(news)
        }
    }
}
