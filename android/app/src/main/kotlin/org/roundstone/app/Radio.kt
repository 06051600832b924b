package org.roundstone.app

import android.Manifest.permission.BLUETOOTH_CONNECT
import android.bluetooth.BluetoothManager
import android.content.Context
import android.content.pm.PackageManager.FEATURE_BLUETOOTH_LE
import android.content.pm.PackageManager.FEATURE_COMPANION_DEVICE_SETUP
import android.content.pm.PackageManager.PERMISSION_GRANTED
import android.os.Build.VERSION.SDK_INT
import android.os.Build.VERSION_CODES
import org.roundstone.core.RadioFault
import org.roundstone.core.RadioOperation
import org.roundstone.core.RadioReport

/** Carries out the core's Bluetooth operations, on the UI thread. It keeps no timer and retries nothing. */
internal class Radio(
    private val context: Context,
    private val activity: () -> MainActivity?,
    private val report: (RadioReport) -> Unit,
) {
    private val adapter get() = context.getSystemService(BluetoothManager::class.java)?.adapter
    private var link: GattLink? = null

    /** The operation that waits for the permission dialog. */
    private var asking: UInt? = null
    val chooser = StoneChooser(context, activity, report)

    fun perform(id: UInt, operation: RadioOperation) {
        try {
            when (operation) {
                is RadioOperation.Prepare -> prepare(id, operation.ask)
                is RadioOperation.Find -> chooser.find(id, operation.service)
                is RadioOperation.Connect -> connect(id, operation)
                is RadioOperation.Secure -> onLink(id) { secure(id, operation.characteristic, operation.pair) }
                is RadioOperation.Subscribe -> onLink(id) { subscribe(id, operation.characteristic) }
                is RadioOperation.Write -> onLink(id) { write(id, operation.characteristic, operation.bytes) }
                is RadioOperation.Close -> close()
                is RadioOperation.Forget -> chooser.forget(operation.address)
            }
        } catch (_: SecurityException) {
            report(RadioReport.Failed(id, RadioFault.DENIED))
        }
    }

    fun permissionAnswered() {
        asking?.let { prepare(it, ask = false) }
    }

    private fun prepare(id: UInt, ask: Boolean) {
        asking = null
        val features = listOf(FEATURE_BLUETOOTH_LE, FEATURE_COMPANION_DEVICE_SETUP)
        if (adapter == null || !features.all(context.packageManager::hasSystemFeature)) {
            report(RadioReport.Failed(id, RadioFault.UNSUPPORTED))
        } else if (SDK_INT >= VERSION_CODES.S && context.checkSelfPermission(BLUETOOTH_CONNECT) != PERMISSION_GRANTED) {
            val dialog = activity()?.permission?.takeIf { ask }
            if (dialog == null) return report(RadioReport.Failed(id, RadioFault.DENIED))
            asking = id
            dialog.launch(BLUETOOTH_CONNECT)
        } else {
            report(if (adapter?.isEnabled == true) RadioReport.Done(id) else RadioReport.Failed(id, RadioFault.OFF))
        }
    }

    private fun connect(id: UInt, to: RadioOperation.Connect) {
        close()
        // A stored address can come from another kind of device, and so be none that Android knows.
        val device = runCatching { adapter?.getRemoteDevice(to.address) }.getOrNull()
        if (device == null) return report(RadioReport.Failed(id, RadioFault.NOT_BONDED))
        link = GattLink(context, device, to.service, report)
        link?.connect(id)
    }

    private fun onLink(id: UInt, operate: GattLink.() -> Unit) =
        link?.operate() ?: report(RadioReport.Failed(id, RadioFault.OTHER))

    private fun close() {
        asking = null
        chooser.abandon()
        link?.close()
        link = null
    }
}
