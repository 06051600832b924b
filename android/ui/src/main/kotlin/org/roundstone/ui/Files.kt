package org.roundstone.ui

import org.roundstone.core.Event
import java.io.ByteArrayOutputStream
import java.io.InputStream

/** Reads at most [limit] bytes. Android has `readNBytes` only from API 33. */
fun InputStream.readAtMost(limit: Int): ByteArray {
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    while (bytes.size() < limit) {
        val count = read(buffer, 0, minOf(buffer.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(buffer, 0, count)
    }
    return bytes.toByteArray()
}

fun fileFailed(error: Throwable) = Event.FileFailed(error.localizedMessage ?: error.javaClass.simpleName)
